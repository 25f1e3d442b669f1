import { SETTINGS_VERSION, settingsSchema, type Settings } from '../../core/stored/settings'
import type { Format } from '../../core/stored-format'

export const SETTINGS_FORMAT = {
  name: 'viboras-settings',
  version: SETTINGS_VERSION,
  schema: settingsSchema,
  maxBytes: 64 * 1024,
  defaults: settingsSchema.parse({}),
  indent: 2,
} satisfies Format<Settings>
