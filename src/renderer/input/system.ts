/** There F11 shows the desktop, and Caps Lock reports a press only every other time. */
export const isMac = (): boolean => navigator.platform.startsWith('Mac')

export const fullScreenKey = (): string => (isMac() ? '⌃⌘F' : 'F11')

export const pasteKeys = (control: string): string => (isMac() ? '⌘V' : `${control}+V`)
