import {
  AudioBufferSource,
  canEncodeAudio,
  canEncodeVideo,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  WebMOutputFormat,
  type StreamTargetChunk,
} from 'mediabunny'
import type { ClipFormat } from './film'
import { SOUND, Soundtrack } from './soundtrack'

const SIZE = { width: 1280, height: 720 }
const FRAMES_PER_SECOND = 30
/** The longest clip stays under the 10 MB that chat services commonly take. */
const PICTURE_QUALITY = new Quality({ bitrate: 2_200_000 })
/** Windows encodes AAC at only a few rates, and this is one. */
const SOUND_QUALITY = new Quality({ bitrate: 128_000 })
const FRAMES_PER_PIECE = 2 * FRAMES_PER_SECOND
/** No sound packet is shorter than 10 ms. */
const MOST_PACKETS_PER_FRAME = 4
const CHUNK_BYTES = 2 ** 18

/** MP4 where this machine encodes H.264, and otherwise WebM. Linux has no AAC, so its MP4 holds Opus. */
export async function videoFormat(): Promise<ClipFormat> {
  const isMp4 = await canEncodeVideo('avc', { ...SIZE, quality: PICTURE_QUALITY })
  const hasAac = isMp4 && (await canEncodeAudio('aac', { ...SOUND, quality: SOUND_QUALITY }))
  return {
    ending: isMp4 ? 'mp4' : 'webm',
    ...SIZE,
    framesPerSecond: FRAMES_PER_SECOND,
    async start({ canvas }, frames, write) {
      const file = new WritableStream<StreamTargetChunk>({ write: ({ data, position }) => write(data, position) })
      const output = new Output({
        format: isMp4 ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat(),
        target: new StreamTarget(file, { chunked: true, chunkSize: CHUNK_BYTES }),
      })
      const picture = new CanvasSource(canvas, { codec: isMp4 ? 'avc' : 'vp9', quality: PICTURE_QUALITY })
      const sound = new AudioBufferSource({ codec: hasAac ? 'aac' : 'opus', quality: SOUND_QUALITY })
      output.addVideoTrack(picture, { frameRate: FRAMES_PER_SECOND, maximumPacketCount: frames })
      output.addAudioTrack(sound, { maximumPacketCount: frames * MOST_PACKETS_PER_FRAME })
      await output.start()

      const soundtrack = new Soundtrack()
      let added = 0
      return {
        hear: soundtrack.conductor.show,
        async add(round) {
          soundtrack.conductor.accompany(round)
          await picture.add(soundtrack.seconds, 1 / FRAMES_PER_SECOND)
          soundtrack.seconds = ++added / FRAMES_PER_SECOND
          if (added % FRAMES_PER_PIECE === 0 || added === frames) await sound.add(await soundtrack.nextPiece())
        },
        finish: () => output.finalize(),
        cancel: () => output.cancel(),
      }
    },
  }
}
