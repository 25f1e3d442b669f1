import { app, BrowserWindow, Menu } from 'electron'

Menu.setApplicationMenu(null)
void app.whenReady().then(() => {
  void new BrowserWindow({ width: 1280, height: 720, useContentSize: true }).loadFile('index.html')
})
