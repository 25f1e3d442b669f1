// These run inside the page, so each stands alone.

/** Watches the frames of so many milliseconds. */
export async function watchFrames(forMs: number) {
  const request = requestAnimationFrame.bind(window)
  const scriptMs = new Map<number, number>()

  window.requestAnimationFrame = (callback) => {
    let began: number | undefined
    const id = request((now) => {
      began = performance.now()
      callback(now)
    })
    // A second callback runs after the first one's microtasks, in which the HUD is updated.
    request((now) => {
      if (began === undefined) return
      scriptMs.set(now, (scriptMs.get(now) ?? 0) + performance.now() - began)
    })
    return id
  }

  const frame = () => new Promise<number>(request)
  const first = await frame()
  let [frames, now] = [0, first]
  for (; now - first < forMs; frames++) now = await frame()
  window.requestAnimationFrame = request
  return { rate: (frames * 1000) / (now - first), scriptMs: [...scriptMs.values()] }
}

/**
 * Times each press until the first frame in which seat 1's gear changes to the one that it asks for. `gears` names
 * those in turn, over and over. The list that is returned grows as they are shown.
 */
export function watchShifts(gears: string[]) {
  const request = requestAnimationFrame.bind(window)
  const gearShown = () => document.querySelector('.hud-card[data-seat="1"] .hud-gear')!.textContent
  const keyMs: number[] = []
  const waiting: { at: number; gear: string }[] = []
  let [presses, lastGear] = [0, gearShown()]
  addEventListener('keydown', ({ timeStamp }) => waiting.push({ at: timeStamp, gear: gears[presses++ % gears.length] }))

  function afterDrawing() {
    if (gearShown() === lastGear) return
    lastGear = gearShown()
    // A press that a later one overtook has waited until this frame too.
    const shown = waiting.splice(0, waiting.findLastIndex(({ gear }) => gear === lastGear) + 1)
    // The next task runs once the frame has been handed to the compositor. After a key, Chromium holds back lesser ones.
    const note = () => keyMs.push(...shown.map(({ at }) => performance.now() - at))
    void scheduler.postTask(note, { priority: 'user-blocking' })
  }
  window.requestAnimationFrame = (callback) => {
    const id = request(callback)
    request(afterDrawing)
    return id
  }
  return keyMs
}

/** As milliseconds since 1970. The title listens to keys before it is first painted. */
export function firstPaint() {
  return new Promise<number>((resolve) => {
    new PerformanceObserver((list) => {
      const [paint] = list.getEntriesByName('first-contentful-paint')
      if (paint) resolve(performance.timeOrigin + paint.startTime)
    }).observe({ type: 'paint', buffered: true })
  })
}

/** Makes the page's time run ahead: frames follow each other at once, each as long as the game accepts. */
export function hurryTime() {
  const waiting = new Map<number, FrameRequestCallback>()
  const { port1, port2 } = new MessageChannel()
  let [lastId, now] = [1e9, performance.now()]
  port1.onmessage = ({ data: id }) => {
    waiting.get(id)?.((now += 95))
    waiting.delete(id)
  }
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback)
    port2.postMessage(lastId)
    return lastId
  }
  const cancel = cancelAnimationFrame.bind(window)
  window.cancelAnimationFrame = (id) => waiting.delete(id) || cancel(id)
  const later = setTimeout.bind(window)
  window.setTimeout = ((act: () => void, ms = 0) => later(act, ms / 20)) as typeof setTimeout
}

/** Answers each result with its first button: the next round, or a rematch. Stops at a round's result. */
export async function playRounds(count: number) {
  const BUTTON = '[data-ready="true"] button'
  const until = async (holds: () => unknown) => {
    while (!holds()) await new Promise((wake) => setTimeout(wake, 100))
  }
  for (let played = 0; played < count;) {
    const button = document.querySelector<HTMLElement>(BUTTON)
    button?.click()
    await until(() => !button?.isConnected)
    await until(() => document.querySelector(BUTTON))
    if (document.querySelector('[data-phase="round-result"]')) played++
  }
}

/** From a party's board, and back to it. */
export async function playPartyRounds(count: number) {
  const STEPS = [
    '.twist-choices button',
    '[data-phase="ready"] .primary, .countdown',
    '.result [data-ready="true"] button',
  ]
  for (let step = 0; step <= count * STEPS.length; step++) {
    const selector = STEPS[step % STEPS.length]
    while (!document.querySelector(selector)) await new Promise((wake) => setTimeout(wake, 100))
    if (step < count * STEPS.length) document.querySelector<HTMLElement>(selector)!.click()
  }
}

/** Of the staged round, after as many frames again to warm up. */
export async function timeStagedFrames(count: number) {
  const scriptMs: number[] = []
  for (let frame = 0; frame < 2 * count; frame++) {
    await new Promise(requestAnimationFrame)
    const began = performance.now()
    staged.play(1, 1)
    scriptMs.push(performance.now() - began)
  }
  return scriptMs.slice(count)
}
