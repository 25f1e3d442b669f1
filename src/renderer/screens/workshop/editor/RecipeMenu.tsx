import type { JSX } from 'preact'
import { WILD } from '../../../../core/engine/snake'
import { paintOn } from '../../../art/art'
import { monsterArt } from '../../../art/creatures'
import { FoodIcon } from '../../../art/FoodIcon'
import { SEAT_LOOKS } from '../../../art/seat-looks'
import { addRecipe, GOLD, RECIPES, VIOLET, type Recipe } from '../../../editing/recipes'
import { Picker, Tile } from '../../lobby/Picker'
import { words } from '../sheet'
import { rewrite } from './view'

const MONSTER_CELL_PX = 96

const PICTURES: Record<Recipe, () => JSX.Element> = {
  own: () => <FoodIcon kind="standard" color={VIOLET} value={3} />,
  reserved: () => <FoodIcon kind="reserved" seat={2} />,
  boosts: () => <FoodIcon kind="boost" value={7} />,
  turbo: () => <FoodIcon kind="turbo" />,
  gift: () => <FoodIcon kind="boost" seat={4} />,
  golden: () => <FoodIcon kind="standard" color={GOLD} />,
  jackpot: () => <FoodIcon kind="boost" value={9} />,
  eggs: () => <FoodIcon kind="egg" />,
  wild: () => (
    <svg viewBox="0 0 24 24" fill="none" stroke-linecap="round">
      <path d="M4 19h11a3 3 0 0 0 0-6H9a3 3 0 0 1 0-6h9" stroke={SEAT_LOOKS[WILD].color} stroke-width="3.6" />
      <path d="M18 5.8v0M18 8.2v0" stroke="var(--ink)" stroke-width="2" />
    </svg>
  ),
  monster: () => <canvas ref={(canvas) => void (canvas && paintOn(canvas, monsterArt(1, 0), MONSTER_CELL_PX))} />,
  walls: () => (
    <svg viewBox="0 0 24 24" fill="none" stroke-linejoin="round" stroke-linecap="round">
      <rect x="4" y="4" width="16" height="16" rx="2" stroke="#a8507f" stroke-width="3" />
      <path d="M8 10l2 2-2 2M16 10l-2 2 2 2" stroke="var(--ink)" stroke-width="1.3" />
    </svg>
  ),
}

export function RecipeMenu({ onClose }: { onClose(): void }): JSX.Element {
  const { recipes } = words.value
  const add = (recipe: Recipe): void => {
    onClose()
    rewrite((text) => addRecipe(text, recipe, recipes))
  }
  return (
    <div class="recipe-menu">
      <Picker heading={recipes.add} onClose={onClose}>
        {RECIPES.map((recipe) => (
          <Tile
            key={recipe}
            name={recipes.list[recipe].name}
            picture={PICTURES[recipe]()}
            chosen={recipe === RECIPES[0]}
            onPick={() => add(recipe)}
          >
            <small class="dim">{recipes.list[recipe].about}</small>
          </Tile>
        ))}
      </Picker>
    </div>
  )
}
