import { Container, Sprite, Texture, type Renderer } from 'pixi.js'
import { bearsText } from '../art/art'
import type { Stamp } from './brush'
import type { Floor } from './floor'
import { stretched, type Layers } from './layers'
import { Lettering } from './lettering'
import { Ribbon } from './ribbon'
import { textureOf, type Textures } from './textures'

/** Sprites that are dealt out afresh on every frame, in the order of drawing. */
class StampLayer {
  readonly container = new Container<Sprite>()
  readonly lettering = new Lettering()
  /** Those with text in them that nothing covers. */
  lettered: Sprite[] = []
  private used = 0

  constructor(private readonly textures: Textures) {}

  readonly stamp: Stamp = (art, { x, y }, { scale = 1, stretch = 1, angle = 0, alpha = 1, still = false } = {}) => {
    const sprite = this.deal(this.textures.of(art), angle, alpha)
    const { cellPx } = this.textures
    if (still) sprite.position.set(Math.round(x * cellPx), Math.round(y * cellPx))
    else sprite.position.set(x * cellPx, y * cellPx)
    sprite.scale.set(scale * stretch, scale)
    if (bearsText(sprite.texture.source.resource)) this.lettered.push(sprite)
  }

  /** Lays a texture from the floor's corner. */
  cover(texture: Texture, scale: number, alpha: number, blendMode?: 'add'): void {
    const sprite = this.deal(texture, 0, alpha, blendMode)
    sprite.position.set((texture.width * scale) / 2, (texture.height * scale) / 2)
    sprite.scale.set(scale)
  }

  private deal(texture: Texture, angle: number, alpha: number, blendMode: 'normal' | 'add' = 'normal'): Sprite {
    const sprite = this.container.children[this.used++] ?? this.container.addChild(new Sprite({ anchor: 0.5 }))
    sprite.texture = texture
    sprite.rotation = angle
    sprite.alpha = alpha
    sprite.blendMode = blendMode
    sprite.visible = true
    return sprite
  }

  /** Hides every sprite, and takes its texture from it, which may then be destroyed. */
  wipe(): void {
    this.lettered = []
    while (this.used > 0)
      Object.assign(this.container.children[--this.used], { visible: false, texture: Texture.EMPTY })
  }
}

/** A texture that follows a canvas. It leaves the canvas alone when it goes. */
class Mirror {
  private texture: Texture | undefined

  of(canvas: HTMLCanvasElement, inset: number, hasChanged: boolean): Texture {
    if (this.texture?.source.resource !== canvas) this.drop()
    else if (hasChanged) this.texture.source.update()
    return (this.texture ??= textureOf(canvas, inset))
  }

  drop(): void {
    this.texture?.destroy(true)
    this.texture = undefined
  }
}

/**
 * WebGL draws any number of sprites or triangles at once. Its canvas is clear, and the floor shows through from the page,
 * so a frame paints only what moves. At a lower resolution the floor stays sharp, and text goes to the page as well.
 */
export function webGlLayers(renderer: Renderer, textures: Textures): Layers {
  const [ground, under, over] = [new StampLayer(textures), new StampLayer(textures), new StampLayer(textures)]
  const bodies = new Ribbon()
  const view = new Container({ children: [ground.container, under.container, bodies.mesh, over.container] })
  const [floorMirror, nightMirror] = [new Mirror(), new Mirror()]
  let floor: Floor | undefined
  let isDark = false
  renderer.canvas.before(under.lettering.element)
  renderer.canvas.after(over.lettering.element)

  function dropMirrors(): void {
    floorMirror.drop()
    nightMirror.drop()
  }

  return {
    begin(next) {
      for (const layer of [ground, under, bodies, over]) layer.wipe()
      if (next !== floor) floor?.tiled?.remove()
      if (next !== floor || !isDark) dropMirrors()
      floor = next
      isDark = false
    },
    under: under.stamp,
    fill: (outline, color, alpha) => bodies.fill(outline, color, alpha),
    fillBars(bars, color) {
      for (const [left, top, right, bottom] of bars) {
        const corners = [left, top, right, top, left, bottom, right, bottom]
        bodies.fill(
          corners.map((pixels) => pixels / textures.cellPx),
          color,
        )
      }
    },
    over: over.stamp,
    darken({ canvas, grain, moonlight }) {
      // Light can be added only to what is on this canvas, so in the dark the floor is too.
      const lit = floorMirror.of(...floor!.picture, floor!.changes.length > 0)
      ground.cover(lit, 1, 1)
      over.cover(nightMirror.of(canvas, 0, true), grain, 1)
      over.cover(lit, 1, moonlight, 'add')
      under.lettered.length = over.lettered.length = 0
      isDark = true
    },
    finish(resolution) {
      const { fit, tiled, changes } = floor!
      changes.length = 0
      if (tiled && !tiled.isConnected) under.lettering.element.before(stretched(tiled))
      for (const { lettering, lettered } of [under, over]) lettering.show(resolution < 1 ? lettered : [])
      const [width, height] = [fit.width, fit.height].map((side) => Math.ceil(side * resolution))
      if (width !== renderer.width || height !== renderer.height) renderer.resize(width, height)
      view.scale.set(width / fit.width, height / fit.height)
      bodies.mesh.scale.set(textures.cellPx)
      renderer.render(view)
    },
    destroy() {
      view.destroy({ children: true, context: true })
      dropMirrors()
    },
  }
}
