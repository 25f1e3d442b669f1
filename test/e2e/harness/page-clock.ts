/** Runs in the page. Puts `window.testClock` between the game and the browser's frames, timers and time. */
export function installClock() {
  if (window.testClock) return
  /** The frame loop counts no frame as longer than this. */
  const LONGEST_FRAME_MS = 100
  /** Shorter timers schedule work, such as rendering. They stay real, so that a held page still answers. */
  const SHORTEST_WAIT_MS = 250
  const STEPS_UNBROKEN = 50
  const { requestAnimationFrame, cancelAnimationFrame, setTimeout, clearTimeout } = window
  const realNow = performance.now.bind(performance)
  const realStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp')!.get!

  const frames = new Map<number, FrameRequestCallback>()
  const timers = new Map<number, { at: number; run(): void }>()
  /** Callbacks that ask for their own next frame. Only these wait for a held clock. */
  const loops = new WeakSet<FrameRequestCallback>()
  let drawing: FrameRequestCallback | undefined
  let heldAt: number | undefined
  let aheadMs = 0
  let keysHeard = 0

  const now = () => heldAt ?? realNow() + aheadMs

  function draw(id: number) {
    drawing = frames.get(id)
    frames.delete(id)
    try {
      drawing?.(now())
    } catch (error) {
      reportError(error)
    }
    drawing = undefined
  }

  function drawUnlessHeld(id: number) {
    if (heldAt === undefined || !loops.has(frames.get(id)!)) draw(id)
  }

  function ring(id: number) {
    const timer = timers.get(id)
    timers.delete(id)
    timer?.run()
  }

  async function step(ms: number) {
    heldAt! += ms
    for (const [id, { at }] of [...timers]) if (at <= heldAt!) ring(id)
    for (const id of [...frames.keys()]) draw(id)
    // The page renders what changed before the next task.
    await scheduler.yield()
  }

  performance.now = now
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return heldAt ?? realStamp.call(this) + aheadMs
    },
  })
  window.requestAnimationFrame = (callback) => {
    if (callback === drawing) loops.add(callback)
    const id = requestAnimationFrame(() => drawUnlessHeld(id))
    frames.set(id, callback)
    return id
  }
  window.cancelAnimationFrame = (id) => (frames.delete(id), cancelAnimationFrame(id))
  window.setTimeout = (run, ms = 0, ...args) => {
    if (heldAt === undefined || ms < SHORTEST_WAIT_MS) return setTimeout(run, ms, ...args)
    const id = setTimeout(() => {})
    timers.set(id, { at: heldAt + ms, run: () => run(...args) })
    return id
  }
  window.clearTimeout = (id) => (timers.delete(id), clearTimeout(id))
  addEventListener(
    'keydown',
    ({ isTrusted, repeat, ctrlKey, altKey, key }) => {
      if (isTrusted && !repeat && !ctrlKey && !altKey && key !== 'Shift') keysHeard++
    },
    { capture: true },
  )

  window.testClock = {
    keysHeard: () => keysHeard,
    // On whole milliseconds, frames have exactly the same lengths in every run.
    hold: () => void (heldAt = Math.ceil(now())),
    release() {
      aheadMs = now() - realNow()
      heldAt = undefined
      for (const id of frames.keys()) requestAnimationFrame(() => drawUnlessHeld(id))
      for (const [id, { at }] of timers) setTimeout(() => ring(id), at - now())
    },
    async pass(ms: number) {
      // Effects start their timers, and a loop that has just woken takes its first frame, which has a fixed length.
      await step(0)
      await step(0)
      for (let left = ms; left > 0; left -= LONGEST_FRAME_MS) await step(Math.min(left, LONGEST_FRAME_MS))
    },
    async passUntil(selector: string, patienceMs: number) {
      for (let steps = 1, deadline = realNow() + patienceMs; !document.querySelector(selector); steps++) {
        if (realNow() > deadline) throw new Error(`Time passed, but ${selector} did not appear.`)
        await step(LONGEST_FRAME_MS)
        // With nothing moving, the page is waiting for the disk or a script, which need the processor.
        // A yield also goes ahead of every real timer, such as the one that runs a component's effects.
        if (frames.size === 0 || steps % STEPS_UNBROKEN === 0) await new Promise((resolve) => setTimeout(resolve, 5))
      }
    },
  }
}
