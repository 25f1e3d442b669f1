import { app, protocol } from 'electron'
import { readFileSync } from 'node:fs'
import { extname, join, sep } from 'node:path'
import { pathToFileURL } from 'node:url'

const SCHEME = 'viboras'
const BUILT_PAGE = pathToFileURL(join(app.getAppPath(), 'out', 'renderer', sep))

/** The server behind `npm run dev`. A production build has no way to load from it. */
export const DEV_SERVER = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined
export const PAGE_ORIGIN = DEV_SERVER ?? `${SCHEME}://app`

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
}

function responseTo(url: string): Electron.ProtocolResponse {
  // Parsing resolves every `..` against the root, and Node refuses a file URL with an encoded slash.
  const { pathname } = new URL(url)
  try {
    const headers = {
      'Content-Type': MEDIA_TYPES[extname(pathname)] ?? 'application/octet-stream',
      'Content-Security-Policy': POLICY,
      'X-Content-Type-Options': 'nosniff',
    }
    return { headers, data: readFileSync(new URL(`.${pathname}`, BUILT_PAGE)) }
  } catch {
    return { statusCode: 404, data: Buffer.alloc(0) }
  }
}

/** Must run before the app is ready. */
export function declarePageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

export function servePage(): void {
  // The newer `protocol.handle` loads Node's fetch and streams, which adds a fifth to the work of a launch.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => respond(responseTo(url)))
}
