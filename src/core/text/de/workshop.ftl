heading = Werkstatt
edit = Ändern
editCopy = Kopie ändern
play = Jetzt spielen
cancel = Abbrechen
undo = Rückgängig
redo = Wiederholen

tabs_preview = Live
tabs_arena = Arena malen
tabs_balance = Balance

editor_label = Die Regeln
editor_enter = Enter zum Schreiben
editor_leave = Esc zum Aufhören
editor_addSetting = Einstellung
editor_savedAs_mode = Gespeichert und in der Lobby bereit
editor_savedAs_twist = Gespeichert und bei den Extras der Lobby
editor_savedAs_challenge = Gespeichert und unter Missionen bereit

editor_refused = Nichts wurde geändert, denn so ginge es nicht: { $why }.
editor_tip = Klick auf eine Zeile: Du erfährst, was sie tut, und kannst andere Werte probieren.
editor_batchTip = Das ist eine VIBORAS.bat-Datei. Wandle sie um, dann gibt es Rezepte, Malen und Hilfe beim Schreiben.
editor_allWell = Keine Fehler
editor_problem = Zeile { $line }: { $message }

editor_others = noch { $count }

editor_mend =
    { GIVEN($over) ->
        [yes] Schreib { $right } statt { $over }
       *[no] Schreib { $right }
    }
editor_mendSpaces = Schreib Punkte

editor_mendFirst = Behebe erst den markierten Fehler.

editor_search_find = Suchen
editor_search_replaceWith = Ersetzen
editor_search_next = weiter
editor_search_previous = zurück
editor_search_all = alle
editor_search_matchCase = Groß/klein
editor_search_regexp = Regex
editor_search_byWord = ganzes Wort
editor_search_replace = ersetzen
editor_search_replaceAll = alle ersetzen
editor_search_close = schließen
editor_search_currentMatch = aktueller Treffer
editor_search_onLine = in Zeile
editor_search_replacedOne = Treffer in Zeile $ ersetzt
editor_search_replacedAll = $ Treffer ersetzt
editor_search_goToLine = Gehe zu Zeile
editor_search_go = los
editor_search_completions = Vorschläge
editor_search_controlCharacter = Steuerzeichen
editor_search_selectionDeleted = Auswahl gelöscht

files_kind = Regeldateien
files_menu = Datei
files_new = Neuer Modus
files_open = Öffnen…
files_save = Speichern
files_saved = Gespeichert
files_duplicate = Duplizieren
files_rename = Umbenennen
files_delete = Löschen
files_import = Importieren…
files_export = Exportieren…
files_show = Im Ordner zeigen
files_convert = In TOML umwandeln
files_name = Name
files_yours = Deine eigenen
files_copyOne = Mit Kopie anfangen
files_newName = Mein Modus

files_starter =
    # Das ist dein Modus. Ändere eine Zahl und schau den Bots zu.
    # Was hinter einem # steht, ist nur eine Notiz.

    name = "{ $name }"
    description = "Wer zuerst 20 hat, gewinnt."

    { "[arena]" }
    width = 34
    height = 16
    starts = "pinwheel" # niemand startet auf Crashkurs

    { "[snakes]" }
    delay_ms = 130      # Zeit pro Feld: probier 60
    grace_ms = 80       # ein Moment zum Ausweichen
    stop_limit_s = 4    # länger darf niemand parken

    { "[round]" }
    win_size = 20       # mit dieser Länge gewinnst du
    close_in_s = 75     # dann rücken die Mauern an

    { "[[food]]" }
    keep = 3            # Äpfel in der Arena: probier 30
    value = 1           # was jeder wert ist, bis 9
    { "" }
files_newTwist = Neues Extra
files_newTwistName = Mein Extra

files_twistStarter =
    # Ein Extra passt zu jedem Modus. Speichere es für Lobby und Party.
    twist = true
    name = "{ $name }"
    description = "Schnecken bremsen dich."

    { "[[food]]" }
    look = "snail"
    give = "slow" # oder "fast", "ghost", "shield"
    every_s = 5
    { "" }

files_copyName = { $name } (Kopie)
files_keep = Behalten
files_visiting = { $file } bleibt nur, bis du das Spiel beendest.
files_inFolder = { $file } ist in deinem Regelordner.
files_recovered = Dein ungespeicherter Text ist wieder da.
files_exported = Als { $file } exportiert. Schick die Datei an Freunde: Sie ziehen sie einfach ins Spiel.
files_trashed = { $file } ist im Papierkorb.
files_keptAs = Die andere Version bleibt als { $file } erhalten.

files_savedBeside = { $old } enthält Zeichen, die kein UTF-8 sind, und bleibt unverändert. Dein Text ist als { $file } gespeichert.
files_refusals_name-taken = Es gibt schon eine Datei namens { $file }. Wähle einen anderen Namen.
files_refusals_too-big = { $file } wäre größer als die 256 KiB, die eine Regeldatei fasst.
files_refusals_linked = { $file } verweist auf eine Datei außerhalb deines Regelordners. Dupliziere sie, um deine Änderungen zu behalten.
files_refusals_bundled = { $file } käme zu den Modi des Spiels, und die ändern sich nie. Wähle einen anderen Ordner.
files_refusals_no-trash = { $file } ließ sich nicht in den Papierkorb legen und ist darum noch da.
files_leaving_heading = Änderungen speichern?
files_leaving_body = { $file } hat Änderungen, die nicht gespeichert sind.
files_leaving_discard = Verwerfen
files_gone_heading = Datei neu speichern?
files_gone_body = { $file } fehlt in deinem Regelordner oder ist unlesbar. Das hier ist vielleicht die letzte Kopie.
files_gone_discard = Verwerfen
files_deleting_heading = Diese Datei löschen?
files_deleting_body = { $file } kommt in den Papierkorb.
files_deleting_withUnsaved = { $file } kommt in den Papierkorb, dazu eine Kopie mit deinem ungespeicherten Text.
files_deleting_copyName = { $name } (ungespeichert)
files_conflict_heading = Die Datei hat sich geändert
files_conflict_body = { $file } wurde woanders geändert, während du daran gearbeitet hast. Welche Version soll gelten? Die andere bleibt daneben erhalten.
files_conflict_mine = Meine
files_conflict_theirs = Die gespeicherte
files_converting_heading = Erst umwandeln?
files_converting_body = Rezepte und Malen brauchen TOML. Die Kopie spielt sich genauso, und die .txt-Datei bleibt, wie sie ist.
