import { CanvasSource, Container, Rectangle, Sprite, Texture } from 'pixi.js'
import { paintOn, type Art } from '../art/art'
import type { Stamp } from './brush'

/** Backed by a canvas, so it outlives a lost WebGL context. */
export function textureOf(canvas: HTMLCanvasElement, inset = 0): Texture {
  const frame = new Rectangle(inset, inset, canvas.width - 2 * inset, canvas.height - 2 * inset)
  return new Texture({ source: new CanvasSource({ resource: canvas }), frame })
}

/** Each art is painted once, at the size that it has on the screen. */
export class Textures {
  cellPx = 1
  private readonly byKey = new Map<string, Texture>()

  get count(): number {
    return this.byKey.size
  }

  of(art: Art): Texture {
    let texture = this.byKey.get(art.key)
    if (!texture) {
      texture = textureOf(paintOn(document.createElement('canvas'), art, this.cellPx))
      this.byKey.set(art.key, texture)
    }
    return texture
  }

  clear(): void {
    for (const texture of this.byKey.values()) texture.destroy(true)
    this.byKey.clear()
  }
}

/** Sprites that are dealt out afresh on every frame, in the order of drawing. */
export class StampLayer {
  readonly container = new Container<Sprite>()
  private used = 0

  constructor(private readonly textures: Textures) {}

  readonly stamp: Stamp = (art, { x, y }, { scale = 1, stretch = 1, angle = 0, alpha = 1, still = false } = {}) => {
    const sprite = this.container.children[this.used++] ?? this.container.addChild(new Sprite({ anchor: 0.5 }))
    const { cellPx } = this.textures
    sprite.texture = this.textures.of(art)
    if (still) sprite.position.set(Math.round(x * cellPx), Math.round(y * cellPx))
    else sprite.position.set(x * cellPx, y * cellPx)
    sprite.scale.set(scale * stretch, scale)
    sprite.rotation = angle
    sprite.alpha = alpha
    sprite.visible = true
  }

  /** Hides the sprites that this frame did not need. */
  finish(): void {
    const sprites = this.container.children
    for (let index = this.used; sprites[index]?.visible; index++) sprites[index].visible = false
    this.used = 0
  }

  clear(): void {
    for (const sprite of this.container.removeChildren()) sprite.destroy()
  }
}
