import type { Sprite } from 'pixi.js'

/** Shows sprites as canvases of their own on the page, which stay sharp whatever the resolution of Pixi's. */
export class Lettering {
  readonly element = document.createElement('div')
  private readonly shown: { canvas: HTMLCanvasElement; picture?: HTMLCanvasElement }[] = []

  constructor() {
    Object.assign(this.element.style, { position: 'absolute', inset: '0', contain: 'strict' })
  }

  /** Takes these sprites out of Pixi's picture, and shows them in place of the last. */
  show(sprites: readonly Sprite[]): void {
    for (const { canvas } of this.shown.splice(sprites.length)) canvas.remove()
    sprites.forEach((sprite, index) => {
      const twin = (this.shown[index] ??= { canvas: this.element.appendChild(document.createElement('canvas')) })
      const picture: HTMLCanvasElement = sprite.texture.source.resource
      const { width, height } = picture
      if (twin.picture !== picture)
        Object.assign(twin.canvas, { width, height }).getContext('2d')!.drawImage(picture, 0, 0)
      twin.picture = picture
      const { x, y, rotation, scale, alpha } = sprite
      Object.assign(twin.canvas.style, {
        position: 'absolute',
        opacity: alpha,
        transformOrigin: '0 0',
        transform: `scale(${1 / devicePixelRatio}) translate(${x}px, ${y}px) rotate(${rotation}rad) scale(${scale.x}, ${scale.y}) translate(-50%, -50%)`,
      })
      sprite.visible = false
    })
  }
}
