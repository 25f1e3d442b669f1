import './menus.css'
import './pane.css'
import { redo, undo } from '@codemirror/commands'
import type { StateEffect } from '@codemirror/state'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { hasRoomFor, rulesIn } from '../../../editing/named-items'
import { tell } from '../../../services/toasts'
import { Button } from '../../../widgets/Button'
import { Icon } from '../../../widgets/icons'
import { RuleAtCursor } from '../builder/RuleAtCursor'
import { RuleBuilder, type Building } from '../builder/RuleBuilder'
import { checked } from '../checker'
import { convert, ensureToml } from '../files/actions'
import { doc, isBatch, opening, source, words } from '../sheet'
import { LineHelp } from './LineHelp'
import { ProblemBar } from './ProblemBar'
import { RecipeMenu } from './RecipeMenu'
import { SettingMenu } from './SettingMenu'
import { host, startTyping, view } from './view'

let scroll: StateEffect<unknown> | undefined
view.scrollDOM.addEventListener('scroll', () => view.scrollDOM.isConnected && (scroll = view.scrollSnapshot()))

// Enter on the frame starts typing, as does a pad's A, which arrives as a click. A letter starts typing too, and is
// typed.
host.addEventListener('click', (event) => event.composedPath()[0] === host && startTyping())
host.addEventListener('keydown', (event) => {
  const isLetter = event.key.length === 1 && !event.ctrlKey && !event.metaKey
  if (event.composedPath()[0] !== host || (event.key !== 'Enter' && !isLetter)) return
  if (!isLetter) event.preventDefault()
  event.stopPropagation()
  startTyping()
})

export function EditorPane(): JSX.Element {
  const { editor, recipes, files, builder } = words.value
  const frame = useRef<HTMLDivElement>(null)
  const [choosing, setChoosing] = useState<'recipe' | 'setting' | Building | false>(false)
  useLayoutEffect(() => setChoosing(false), [opening.value])
  // Another program may change the file under a rule that is open.
  useLayoutEffect(() => setChoosing((now) => typeof now !== 'object' && now), [doc.value])
  useLayoutEffect(() => {
    host.ariaLabel = `${editor.label}. ${editor.enter}`
    frame.current?.append(host)
    view.dispatch({ effects: scroll })
    startTyping()
  }, [])
  const addRule = async (): Promise<void> => {
    if (!(await ensureToml())) return
    await checked()
    const rules = rulesIn(source.value)
    if (hasRoomFor(rules, 'on')) setChoosing({ rules })
    else tell(builder.full)
  }

  return (
    <section class="editor-pane" aria-label={editor.label}>
      <div class="tool-row">
        <Button class="add-rule" onClick={addRule}>
          <span aria-hidden="true">+ </span>
          {builder.add}
        </Button>
        <Button class="add-recipe" onClick={async () => setChoosing((await ensureToml()) && 'recipe')}>
          <span aria-hidden="true">+ </span>
          {recipes.add}
        </Button>
        {isBatch.value ? (
          <Button onClick={convert}>{files.convert}</Button>
        ) : (
          <Button class="add-setting" onClick={() => setChoosing('setting')}>
            <span aria-hidden="true">+ </span>
            {editor.addSetting}
          </Button>
        )}
        <Button
          class="far"
          cue="back"
          aria-label={words.value.undo}
          title={words.value.undo}
          onClick={() => undo(view)}
        >
          <Icon name="undo" />
        </Button>
        <Button aria-label={words.value.redo} title={words.value.redo} onClick={() => redo(view)}>
          <Icon name="redo" />
        </Button>
      </div>
      <div class="editor-frame" ref={frame} />
      <RuleAtCursor onEdit={setChoosing} />
      <LineHelp />
      <ProblemBar />
      {choosing === 'recipe' && <RecipeMenu onClose={() => setChoosing(false)} />}
      {choosing === 'setting' && <SettingMenu onClose={() => setChoosing(false)} />}
      {typeof choosing === 'object' && <RuleBuilder {...choosing} onClose={() => setChoosing(false)} />}
    </section>
  )
}
