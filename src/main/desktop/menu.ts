import { Menu } from 'electron'

/** The default menu binds Ctrl+W and Ctrl+R, which sit among the players' keys. macOS needs a menu to copy and paste. */
export function replaceDefaultMenu(): void {
  const isMac = process.platform === 'darwin'
  Menu.setApplicationMenu(isMac ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }]) : null)
}
