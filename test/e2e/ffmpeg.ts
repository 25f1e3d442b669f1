import { execFileSync, spawnSync } from 'node:child_process'

/** Anything that it has to say is a fault in the file. */
function ffmpeg(path: string, ...args: string[]) {
  const { stdout, stderr, error } = spawnSync('ffmpeg', ['-v', 'error', '-i', path, ...args, '-'], {
    maxBuffer: 2 ** 28,
  })
  if (error || stderr.length > 0) throw error ?? new Error(String(stderr))
  return stdout
}

/** Its frames are counted by decoding them. */
export function probe(path: string) {
  const args = ['-v', 'error', '-count_frames', '-show_streams', '-show_format', '-of', 'json', path]
  const { streams, format } = JSON.parse(execFileSync('ffprobe', args, { encoding: 'utf8' }))
  const [{ width, height, nb_read_frames }] = streams
  const codecs = streams.map(({ codec_name }) => codec_name)
  return { codecs, width, height, frames: Number(nb_read_frames), seconds: Number(format.duration) }
}

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** A part of every frame as RGB, scaled to one size. */
export function framesOf(path: string, { x, y, width, height }: Box, [across, down]: number[]) {
  const crop = [width, height, x, y].map(Math.round).join(':')
  const filter = `format=rgb24,crop=${crop},scale=${across}:${down}:flags=area`
  const bytes = ffmpeg(path, '-vf', filter, '-vsync', 'passthrough', '-pix_fmt', 'rgb24', '-f', 'rawvideo')
  const length = across * down * 3
  return Array.from({ length: bytes.length / length }, (_, frame) =>
    bytes.subarray(frame * length, (frame + 1) * length),
  )
}

/** Of each tenth of a second, from 0 to 1. */
export function loudnessOf(path: string) {
  const bytes = ffmpeg(path, '-ac', '1', '-ar', '8000', '-f', 'f32le')
  const samples = new Float32Array(new Uint8Array(bytes).buffer)
  return Array.from({ length: Math.floor(samples.length / 800) }, (_, tenth) =>
    Math.sqrt(samples.subarray(tenth * 800, (tenth + 1) * 800).reduce((sum, each) => sum + each ** 2, 0) / 800),
  )
}
