import './controls.css'
import type { JSX } from 'preact'
import { useRef, useState } from 'preact/hooks'
import type { KeyRole } from '../core/stored/settings'
import { colorNameIn } from '../core/text/color-name'
import { Stroke, type Style } from './gestures'
import { buzz, type Link } from './link'
import { Mark } from './Mark'
import { recall, remember } from './memory'
import { words } from './words'

const WAYS = ['up', 'left', 'right', 'down'] as const
const GEARS = { gearDown: '−', gearUp: '+' } as const
const TICK_MS = 10
const FLASH_MS = 220

/** Safari zooms at a double tap, and shows a lens at a long one, whatever the style sheet says. */
const keepFromBrowser = (event: Event): void => event.preventDefault()
const pointOf = ({ clientX, clientY }: PointerEvent): { x: number; y: number } => ({ x: clientX, y: clientY })

/** Each control acts as a thumb lands, not as it lifts. */
export function Controls({ link }: { link: Link }): JSX.Element {
  const { seat, wears = { seat }, name, button, news, goal, tap: action } = link.view
  const [style, setStyle] = useState<Style>(recall('style') === 'swipes' ? 'swipes' : 'zones')
  const other = style === 'zones' ? 'swipes' : 'zones'
  const strokes = useRef(new Map<number, Stroke>()).current

  const tap = (role: KeyRole | undefined): void => {
    if (!role) return
    link.send({ type: 'tap', role })
    buzz(TICK_MS)
    document.querySelector(`[data-role="${role}"]`)?.animate([{ backgroundColor: '#fff', offset: 0 }], FLASH_MS)
  }
  const land = (event: PointerEvent & { currentTarget: Element }): void => {
    const stroke = new Stroke(style, event.currentTarget.getBoundingClientRect(), pointOf(event))
    strokes.set(event.pointerId, stroke)
    tap(stroke.land())
    event.currentTarget.setPointerCapture(event.pointerId)
  }
  const changeStyle = (): void => {
    remember('style', other)
    setStyle(other)
  }
  return (
    <div class="controls">
      <header>
        <h1>
          <Mark of={wears} />
          <button class="name" title={words.rename} onClick={() => button !== 'pause' && link.setRenaming(true)}>
            {name || colorNameIn(words, wears)}
            {button !== 'pause' && (
              <svg class="mark" viewBox="0 0 24 24" aria-hidden="true">
                <path d="M3 21v-5L14 5l5 5L8 21zM15.5 3.5l2-2 5 5-2 2z" />
              </svg>
            )}
          </button>
        </h1>
        <button class="style" onClick={changeStyle}>
          {words.styles[other]}
        </button>
        <button class="onward" disabled={!button} onClick={() => button && link.send({ type: button })}>
          {words.buttons[button ?? 'pause']}
        </button>
      </header>
      {news?.kind === 'next' && (
        <p class="call" role="status">
          {words.next} {words.nextAs({ colour: colorNameIn(words, wears) })}
        </p>
      )}
      {news?.kind === 'later' && (
        <p class="call" role="status">
          {words.renamesLater}
        </p>
      )}
      {goal && news?.kind !== 'next' && news?.kind !== 'later' && <p class="goal">{goal}</p>}
      <div class="gears" onTouchStart={keepFromBrowser} onContextMenu={keepFromBrowser}>
        {(['gearDown', 'gearUp'] as const).map((role) => (
          <button
            key={role}
            data-role={role}
            data-idle={role === 'gearUp' && action?.isIdle}
            onPointerDown={() => tap(role)}
          >
            <b aria-hidden="true">{GEARS[role]}</b>
            {(role === 'gearUp' && action?.does) || words.gears[role]}
          </button>
        ))}
      </div>
      <div
        class={`pad ${style}`}
        onTouchStart={keepFromBrowser}
        onContextMenu={keepFromBrowser}
        onPointerDown={land}
        onPointerMove={(event) => tap(strokes.get(event.pointerId)?.move(pointOf(event)))}
        onLostPointerCapture={({ pointerId }) => strokes.delete(pointerId)}
      >
        {WAYS.map((way) => (
          <i key={way} data-role={way} />
        ))}
        <Mark of={wears} />
        {style === 'swipes' && <p>{words.swipe}</p>}
      </div>
    </div>
  )
}
