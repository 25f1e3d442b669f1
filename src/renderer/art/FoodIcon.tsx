import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { FOOD_TRAITS, type FoodKind } from '../../core/rules/food-kinds'
import { loadFont, paintOn } from './art'
import { foodArt } from './foods'

interface Props {
  kind: FoodKind
  value?: number
  seat?: number
  color?: string
}

/** Enough for the largest text that it stands in. */
const CELL_PX = 96

export function FoodIcon({ kind, value = FOOD_TRAITS[kind].defaults.value, seat = 0, color }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  useLayoutEffect(() => {
    void loadFont().then(
      () => canvas.current && paintOn(canvas.current, foodArt({ kind, value, seat, color }), CELL_PX),
    )
  }, [kind, value, seat, color])
  const style = { width: '1.6em', height: '1.6em', flex: 'none', verticalAlign: 'middle' }
  return <canvas ref={canvas} aria-hidden="true" style={style} />
}
