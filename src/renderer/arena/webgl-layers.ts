import { Container, Graphics, Sprite, Texture } from 'pixi.js'
import type { Stamp } from './brush'
import { traceCone, type Layers } from './layers'
import type { Point } from './spine'
import type { Textures } from './textures'

/** Sprites that are dealt out afresh on every frame, in the order of drawing. */
class StampLayer {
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

  /** Hides every sprite, and takes its texture from it, which may then be destroyed. */
  wipe(): void {
    while (this.used > 0)
      Object.assign(this.container.children[--this.used], { visible: false, texture: Texture.EMPTY })
  }
}

/** WebGL turns shapes into triangles, and draws any number of sprites at once. */
export function webGlLayers(textures: Textures): Layers {
  const [under, bodies, over] = [new StampLayer(textures), new Graphics(), new StampLayer(textures)]
  const px = (cells: number): number => cells * textures.cellPx
  const trace = (points: readonly Point[]): Graphics =>
    bodies.poly(
      points.flatMap(({ x, y }) => [px(x), px(y)]),
      false,
    )
  return {
    view: new Container({ children: [under.container, bodies, over.container] }),
    under: under.stamp,
    ink: {
      stroke: (points, width, color, alpha = 1) =>
        trace(points).stroke({ width: px(width), color, alpha, cap: 'round', join: 'round' }),
      bars: (points, width, color) => trace(points).stroke({ width: px(width), color, cap: 'square', join: 'miter' }),
      cone(a, b, color) {
        traceCone(bodies, a, b, px(1))
        bodies.fill(color)
      },
      decals: (art, spots) => spots.forEach((spot) => over.stamp(art, spot, spot)),
    },
    over: over.stamp,
    wipe() {
      under.wipe()
      bodies.clear()
      over.wipe()
    },
  }
}
