import { join } from 'node:path'
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core'
import { build, type Rolldown } from 'vite'

/** Electron's stand-in build has no WebGL, so Debian's Chromium runs the same code on it, in software. */
export function launchChromium() {
  const executablePath = process.env.CHROMIUM_PATH ?? '/usr/bin/chromium'
  const webGl = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader']
  // Everything else is far quicker on the processor itself than on an emulated graphics card.
  const nothingElse = ['--disable-accelerated-2d-canvas', '--disable-gpu-compositing', '--disable-gpu-rasterization']
  return chromium.launch({ executablePath, args: [...webGl, ...nothingElse] })
}

/** One script, with the font and its style sheet beside it. */
export async function bundle(entry: string) {
  const lib = { entry: join(import.meta.dirname, entry), formats: ['iife' as const], name: 'page', cssFileName: 'page' }
  const built = await build({ configFile: false, logLevel: 'error', build: { write: false, minify: false, lib } })
  const [script, style] = (built as Rolldown.RolldownOutput[])[0].output
  return { script: script.code, style: style?.type === 'asset' ? String(style.source) : '' }
}

/** The list grows as the page throws or logs errors. */
export function errorsOf(page: Page) {
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  return errors
}

export async function openPage(
  browser: Browser,
  { script, style }: Awaited<ReturnType<typeof bundle>>,
  options: BrowserContextOptions = {},
) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 620 }, ...options })
  const errors = errorsOf(page)
  await page.setContent(`<style>${style} body { margin: 0; height: 100vh; background: #0b1020 }</style>`)
  await page.addScriptTag({ content: script })
  return { page, errors }
}

/** In the page. The arena refuses software WebGL by its name, so the name is hidden. */
export function hideSoftwareRenderer() {
  const { prototype } = WebGL2RenderingContext
  const { getParameter } = prototype
  prototype.getParameter = function (name) {
    const value = getParameter.call(this, name)
    return typeof value === 'string' ? value.replace(/SwiftShader/g, 'Card') : value
  }
}

export const pretendGraphicsCard = (page: Page) => page.evaluate(hideSoftwareRenderer)
