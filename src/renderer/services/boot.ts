/**
 * Every module that imports this waits for it, so none meets a page without settings. The main process announces
 * nothing before it has answered, and the waiting modules all run before its next message is heard.
 */
export const boot = await window.viboras.boot()
