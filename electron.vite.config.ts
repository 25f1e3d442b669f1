import { defineConfig } from 'electron-vite'
import { existsSync } from 'node:fs'

const CLI = 'src/main/cli/index.ts'

// Every library is bundled, so that a package holds built output and no node_modules.
export default defineConfig({
  main: {
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: { index: 'src/main/desktop/index.ts', ...(existsSync(CLI) && { cli: CLI }) },
        // Chunks stay beside the entries, so that `import.meta.url` gives the same folder in all of them.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      externalizeDeps: false,
      // A sandboxed preload cannot be an ES module.
      rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
    },
  },
  renderer: {
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    worker: { format: 'es' },
    // The content security policy refuses fonts and scripts inlined as data URLs.
    build: { minify: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
  },
})
