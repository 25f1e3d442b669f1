import { Menu, type MenuItemConstructorOptions } from 'electron'

/** On macOS the standard shortcuts exist only as menu items: quit, close, copy and paste, full screen and minimise. */
const MAC_MENU: MenuItemConstructorOptions[] = [
  { role: 'appMenu' },
  { role: 'fileMenu' },
  { role: 'editMenu' },
  { role: 'viewMenu', submenu: [{ role: 'togglefullscreen' }] },
  { role: 'windowMenu' },
]

/** The default menu binds Ctrl+W and Ctrl+R, which sit among the players' keys. */
export function replaceDefaultMenu(): void {
  Menu.setApplicationMenu(process.platform === 'darwin' ? Menu.buildFromTemplate(MAC_MENU) : null)
}
