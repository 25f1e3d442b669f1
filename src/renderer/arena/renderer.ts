import 'pixi.js/unsafe-eval'
import { autoDetectRenderer, Ticker, type Renderer } from 'pixi.js'

let accelerated: boolean | undefined

/** WebGL in software is several times slower than a plain canvas. */
function hasGraphicsCard(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true })
  const info = gl?.getExtension('WEBGL_debug_renderer_info')
  const name = info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : ''
  gl?.getExtension('WEBGL_lose_context')?.loseContext()
  return gl !== null && !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(name)
}

function start(preference: 'webgl' | 'canvas'): Promise<Renderer> {
  return autoDetectRenderer({
    preference: [preference],
    width: 1,
    height: 1,
    antialias: true,
    // The canvas keeps its last frame, and is opaque, which halves the cost of showing it without a graphics card.
    ...(preference === 'canvas' ? { clearBeforeRender: false } : { backgroundAlpha: 0 }),
    skipExtensionImports: true,
  })
}

/**
 * A renderer sized in device pixels, with no clock of its own. A `plain` one draws the same on every machine.
 */
export function createRenderer(kind: 'fastest' | 'plain' = 'fastest'): Promise<Renderer> {
  // Pixi's housekeeping would ask for every frame, even in a pause. The board canvas frees its own textures instead.
  Ticker.system.autoStart = false
  Ticker.system.stop()
  accelerated ??= hasGraphicsCard()
  // Pixi goes on to its next preference only if WebGL is missing, and not if it fails as it starts.
  return accelerated && kind === 'fastest' ? start('webgl').catch(() => start('canvas')) : start('canvas')
}
