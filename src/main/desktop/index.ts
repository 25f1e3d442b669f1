import { app, BrowserWindow } from 'electron'
import { fileURLToPath } from 'node:url'

app
  .whenReady()
  .then(() => new BrowserWindow().loadFile(fileURLToPath(new URL('../renderer/index.html', import.meta.url))))
