<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>querent::AddressForm</name>
    <message>
        <source>Keep the password in the system&apos;s keychain</source>
        <translation>Passwort im Schlüsselbund des Systems speichern</translation>
    </message>
    <message>
        <source>MySQL or MariaDB</source>
        <translation>MySQL oder MariaDB</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>If the server offers it</source>
        <translation>Wenn der Server es anbietet</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>Required, and verified</source>
        <translation>Erforderlich, mit Zertifikatsprüfung</translation>
    </message>
    <message>
        <source>localhost, or paste a URL</source>
        <translation>localhost, oder eine URL einfügen</translation>
    </message>
    <message>
        <source>The system&apos;s, or a PEM file</source>
        <translation>Die des Systems oder eine PEM-Datei</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>Schemas</source>
        <translation>Schemas</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Zertifikate</translation>
    </message>
    <message>
        <source>The catalog</source>
        <translation>Der Katalog</translation>
    </message>
    <message>
        <source>Other databases, if any</source>
        <translation>Weitere Datenbanken, falls nötig</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>querent::AnswerPage</name>
    <message>
        <source>Which do you mean?</source>
        <translation>Was meinen Sie?</translation>
    </message>
    <message>
        <source>No answer to that one</source>
        <translation>Darauf gibt es keine Antwort</translation>
    </message>
    <message>
        <source>The guard blocked this SQL</source>
        <translation>Der SQL-Schutz hat dieses SQL blockiert</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Verstanden als</translation>
    </message>
    <message>
        <source>Ask next</source>
        <translation>Weiterfragen</translation>
    </message>
    <message>
        <source>Your SQL</source>
        <translation>Ihr SQL</translation>
    </message>
    <message>
        <source>Write a query, then run it</source>
        <translation>Schreiben Sie eine Abfrage und führen Sie sie aus</translation>
    </message>
</context>
<context>
    <name>querent::AnswerTools</name>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>This SQL was not trusted. Check it, then run it yourself.</source>
        <translation>Dieses SQL gilt als unzuverlässig. Prüfen Sie es und führen Sie es dann selbst aus.</translation>
    </message>
    <message>
        <source>Written by a model</source>
        <translation>Von einem Modell geschrieben</translation>
    </message>
    <message>
        <source>%1 wrote the SQL. Check how it was read.</source>
        <translation>%1 hat das SQL geschrieben. Prüfen Sie, wie die Frage verstanden wurde.</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verifiziert</translation>
    </message>
    <message>
        <source>A reviewer approved this SQL for this question.</source>
        <translation>Dieses SQL wurde für diese Frage geprüft und bestätigt.</translation>
    </message>
    <message>
        <source>Reworded by a model</source>
        <translation>Von einem Modell umformuliert</translation>
    </message>
    <message>
        <source>Its figures were checked against the result.</source>
        <translation>Die Zahlen wurden mit dem Ergebnis abgeglichen.</translation>
    </message>
</context>
<context>
    <name>querent::BoardPage</name>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Nothing is pinned yet</source>
        <translation>Noch nichts angeheftet</translation>
    </message>
    <message>
        <source>Ask a question and choose Pin. Its answer is kept here, to refresh with newer data and to share.</source>
        <translation>Stellen Sie eine Frage und wählen Sie „Anheften“. Die Antwort bleibt dann hier und lässt sich aktualisieren und teilen.</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Boards</translation>
    </message>
    <message>
        <source>Refreshing…</source>
        <translation>Wird aktualisiert…</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>From its own data</source>
        <translation>Aus den eigenen Daten</translation>
    </message>
    <message>
        <source>From the data that is open</source>
        <translation>Aus den geöffneten Daten</translation>
    </message>
    <message>
        <source>From other files…</source>
        <translation>Aus anderen Dateien…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>As PDF…</source>
        <translation>Als PDF…</translation>
    </message>
    <message>
        <source>As one HTML file…</source>
        <translation>Als einzelne HTML-Datei…</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>Verwalten</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Refresh the board from</source>
        <translation>Board aktualisieren aus</translation>
    </message>
    <message>
        <source>Rename the board</source>
        <translation>Board umbenennen</translation>
    </message>
    <message>
        <source>The name heads the board when you share it.</source>
        <translation>Der Name steht beim Teilen über dem Board.</translation>
    </message>
    <message>
        <source>Delete the board?</source>
        <translation>Board löschen?</translation>
    </message>
    <message>
        <source>“%1” and its pins will be gone. Your data is not touched.</source>
        <translation>„%1“ wird samt angehefteten Antworten gelöscht. Ihre Daten bleiben unberührt.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>querent::CaseDetail</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>No case passes the filter.</source>
        <translation>Kein Fall passt zum Filter.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Erhalten</translation>
    </message>
</context>
<context>
    <name>querent::CaseModel</name>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Row F1</source>
        <translation>Zeilen-F1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
</context>
<context>
    <name>querent::CaseTable</name>
    <message>
        <source>Search the cases</source>
        <translation>Fälle durchsuchen</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>Alle Fälle</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>Unbeantwortet</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Got worse</source>
        <translation>Verschlechtert</translation>
    </message>
    <message>
        <source>Got better</source>
        <translation>Verbessert</translation>
    </message>
    <message>
        <source>All tags</source>
        <translation>Alle Tags</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 passed)</source>
        <translation>%1 (%2 von %3 bestanden)</translation>
    </message>
</context>
<context>
    <name>querent::ChartButton</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Change the chart</source>
        <translation>Diagramm ändern</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>querent::ChartCard</name>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>See the rows of %1</source>
        <translation>Zeilen zu %1 anzeigen</translation>
    </message>
</context>
<context>
    <name>querent::ChartForm</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation>Gestapelt</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Datenreihen</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>As answered</source>
        <translation>Wie in der Antwort</translation>
    </message>
    <message>
        <source>Largest first</source>
        <translation>Größte zuerst</translation>
    </message>
    <message>
        <source>Smallest first</source>
        <translation>Kleinste zuerst</translation>
    </message>
    <message>
        <source>By name or date</source>
        <translation>Nach Name oder Datum</translation>
    </message>
    <message>
        <source>From the columns</source>
        <translation>Aus den Spalten</translation>
    </message>
</context>
<context>
    <name>querent::ChartView</name>
    <message>
        <source>Zoom out</source>
        <translation>Herauszoomen</translation>
    </message>
</context>
<context>
    <name>querent::ChoiceCard</name>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Writes SQL</source>
        <translation>Schreibt SQL</translation>
    </message>
    <message>
        <source>Rewords summaries</source>
        <translation>Formuliert Zusammenfassungen um</translation>
    </message>
    <message>
        <source>If it fails, try</source>
        <translation>Bei Fehlern ersatzweise</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Verwendung</translation>
    </message>
    <message>
        <source>Querent answers common questions without a model. A model gets only the rest.</source>
        <translation>Übliche Fragen beantwortet Querent ohne Modell. Nur der Rest geht an ein Modell.</translation>
    </message>
    <message>
        <source>The local model, once one is downloaded</source>
        <translation>Das lokale Modell, sobald eines heruntergeladen ist</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>Automatisch (%1)</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>The model that writes SQL</source>
        <translation>Das Modell, das SQL schreibt</translation>
    </message>
    <message>
        <source>Nothing else. To add a model, choose Use beside it.</source>
        <translation>Kein weiteres. Wählen Sie neben einem Modell „Verwenden“, um es hinzuzufügen.</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>Zuerst versuchen</translation>
    </message>
    <message>
        <source>Try %1 first</source>
        <translation>%1 zuerst versuchen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Questions stay on this computer</source>
        <translation>Fragen bleiben auf diesem Computer</translation>
    </message>
    <message>
        <source>Questions can go to a hosted service</source>
        <translation>Fragen können an einen Onlinedienst gehen</translation>
    </message>
</context>
<context>
    <name>querent::ConnectDialog</name>
    <message>
        <source>Test and list tables</source>
        <translation>Testen und Tabellen auflisten</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Connect to a database</source>
        <translation>Mit einer Datenbank verbinden</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message>
        <source>The connection works. Tables and views found: %L1.</source>
        <translation>Die Verbindung funktioniert. Gefundene Tabellen und Sichten: %L1.</translation>
    </message>
    <message>
        <source>Choose at least one table.</source>
        <translation>Wählen Sie mindestens eine Tabelle.</translation>
    </message>
    <message>
        <source>The password was not stored. %1 Connect again to go on without storing it.</source>
        <translation>Das Passwort wurde nicht gespeichert. %1 Verbinden Sie sich erneut, um ohne Speichern fortzufahren.</translation>
    </message>
</context>
<context>
    <name>querent::DataPage</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>Wie sie gelesen wurde</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Verknüpfungen</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>No data is open</source>
        <translation>Keine Daten geöffnet</translation>
    </message>
    <message>
        <source>Drop files on this window to see their columns, rows and joins.</source>
        <translation>Ziehen Sie Dateien auf dieses Fenster, um ihre Spalten, Zeilen und Verknüpfungen zu sehen.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>No joins were found. You can declare one in the glossary.</source>
        <translation>Es wurden keine Verknüpfungen gefunden. Sie können eine im Glossar festlegen.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n Spalte</numerusform>
            <numerusform>%n Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>An arrow points to the row referred to. A dashed one was found from names and values.</source>
        <translation>Ein Pfeil zeigt auf die Zeile, auf die verwiesen wird. Ein gestrichelter wurde aus Namen und Werten erschlossen.</translation>
    </message>
    <message>
        <source>Click a table to see its own joins.</source>
        <translation>Klicken Sie auf eine Tabelle, um ihre Verknüpfungen zu sehen.</translation>
    </message>
    <message>
        <source>Joined tables that are not drawn: %L1.</source>
        <translation>Verknüpfte Tabellen, die nicht gezeichnet sind: %L1.</translation>
    </message>
</context>
<context>
    <name>querent::DataPanel</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Stop opening</source>
        <translation>Öffnen abbrechen</translation>
    </message>
    <message>
        <source>Find a table or column</source>
        <translation>Tabelle oder Spalte suchen</translation>
    </message>
</context>
<context>
    <name>querent::DetailTabs</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Nothing run</source>
        <translation>Nichts ausgeführt</translation>
    </message>
    <message>
        <source>No SQL has reached the guard.</source>
        <translation>Der SQL-Schutz hat kein SQL erhalten.</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Nur lesend</translation>
    </message>
    <message>
        <source>The guard allowed it: one statement that only reads, with every name known.</source>
        <translation>Vom SQL-Schutz erlaubt: eine einzelne, nur lesende Anweisung, deren Namen alle bekannt sind.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>Ungültig</translation>
    </message>
</context>
<context>
    <name>querent::DownloadRow</name>
    <message>
        <source>Download of %1</source>
        <translation>Download von %1</translation>
    </message>
    <message>
        <source>Remove the download of %1</source>
        <translation>Download von %1 entfernen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Resume (%1)</source>
        <translation>Fortsetzen (%1)</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>%1 herunterladen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Downloaded · %1</source>
        <translation>Heruntergeladen · %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>querent::DropZones</name>
    <message>
        <source>Add to the open files</source>
        <translation>Zu den geöffneten Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Zum Öffnen hier ablegen</translation>
    </message>
</context>
<context>
    <name>querent::EvaluatePage</name>
    <message>
        <source>Choose a golden set…</source>
        <translation>Referenzsatz wählen…</translation>
    </message>
    <message>
        <source>Gates…</source>
        <translation>Schwellen…</translation>
    </message>
    <message>
        <source>Quick run</source>
        <translation>Schnelllauf</translation>
    </message>
    <message>
        <source>Full run</source>
        <translation>Vollständiger Lauf</translation>
    </message>
    <message>
        <source>Run %1 cases, spread over the set</source>
        <translation>%1 Fälle ausführen, über den Satz verteilt</translation>
    </message>
    <message>
        <source>Is it good enough on your data?</source>
        <translation>Reicht die Qualität für Ihre Daten?</translation>
    </message>
    <message>
        <source>Choose a golden set: a file of questions with their right answers. Each sample comes with one, and reviewed answers can be added to yours.</source>
        <translation>Wählen Sie einen Referenzsatz: eine Datei mit Fragen und den richtigen Antworten. Zu jedem Beispiel gehört einer, und Ihrem eigenen können Sie geprüfte Antworten hinzufügen.</translation>
    </message>
    <message>
        <source>This set has not been run</source>
        <translation>Dieser Satz wurde noch nicht ausgeführt</translation>
    </message>
    <message>
        <source>A quick run takes %1 cases, and a full run all of them. Verified answers are not used.</source>
        <translation>Ein Schnelllauf umfasst %1 Fälle, ein vollständiger Lauf alle. Verifizierte Antworten werden nicht verwendet.</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Evaluieren</translation>
    </message>
    <message>
        <source>Choose a golden set</source>
        <translation>Referenzsatz wählen</translation>
    </message>
    <message>
        <source>Golden sets (*.jsonl)</source>
        <translation>Referenzsätze (*.jsonl)</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Evaluating %1</source>
        <translation>%1 wird ausgewertet</translation>
    </message>
</context>
<context>
    <name>querent::ExportButton</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export or copy this answer</source>
        <translation>Diese Antwort exportieren oder kopieren</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>Diagramm kopieren</translation>
    </message>
    <message>
        <source>Copy the answer as rich text</source>
        <translation>Antwort als formatierten Text kopieren</translation>
    </message>
    <message>
        <source>Copy the answer as Markdown</source>
        <translation>Antwort als Markdown kopieren</translation>
    </message>
    <message>
        <source>Saved %1 row as %2.</source>
        <translation>%1 Zeile als %2 gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1 rows as %2.</source>
        <translation>%1 Zeilen als %2 gespeichert.</translation>
    </message>
    <message>
        <source>Saved the chart as %1.</source>
        <translation>Diagramm als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Copied the chart.</source>
        <translation>Diagramm kopiert.</translation>
    </message>
    <message>
        <source>Copied the answer.</source>
        <translation>Antwort kopiert.</translation>
    </message>
    <message>
        <source>Filtered rows as %1…</source>
        <translation>Gefilterte Zeilen als %1…</translation>
    </message>
    <message>
        <source>All rows as %1…</source>
        <translation>Alle Zeilen als %1…</translation>
    </message>
    <message>
        <source>Chart as %1…</source>
        <translation>Diagramm als %1…</translation>
    </message>
</context>
<context>
    <name>querent::FeedbackBar</name>
    <message>
        <source>Right: nominate it for verifying</source>
        <translation>Richtig: zum Verifizieren vorschlagen</translation>
    </message>
    <message>
        <source>Wrong: add a note or corrected SQL</source>
        <translation>Falsch: Notiz oder korrigiertes SQL hinzufügen</translation>
    </message>
    <message>
        <source>More feedback</source>
        <translation>Weiteres Feedback</translation>
    </message>
    <message>
        <source>Note or corrected SQL…</source>
        <translation>Notiz oder korrigiertes SQL…</translation>
    </message>
    <message>
        <source>Add to golden cases…</source>
        <translation>Zu Referenzfällen hinzufügen…</translation>
    </message>
    <message>
        <source>Dismiss from the review queue</source>
        <translation>Aus der Prüfliste entfernen</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verifiziert</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verifizieren</translation>
    </message>
    <message>
        <source>Verify the correction</source>
        <translation>Korrektur verifizieren</translation>
    </message>
    <message>
        <source>Click to undo</source>
        <translation>Zum Rückgängigmachen klicken</translation>
    </message>
    <message>
        <source>Use this SQL whenever this question is asked</source>
        <translation>Für diese Frage immer dieses SQL verwenden</translation>
    </message>
</context>
<context>
    <name>querent::FeedbackDialog</name>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Corrected SQL</source>
        <translation>Korrigiertes SQL</translation>
    </message>
    <message>
        <source>What should the answer have been?</source>
        <translation>Wie hätte die Antwort lauten sollen?</translation>
    </message>
    <message>
        <source>Send for review</source>
        <translation>Zur Prüfung senden</translation>
    </message>
    <message>
        <source>Correct the SQL, if you can</source>
        <translation>Korrigieren Sie das SQL, wenn Sie können</translation>
    </message>
    <message>
        <source>Tell the reviewer</source>
        <translation>Hinweis für die Prüfung</translation>
    </message>
</context>
<context>
    <name>querent::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Previous (Shift+Enter)</source>
        <translation>Zurück (Umschalt+Eingabe)</translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>Weiter (Eingabe)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
</context>
<context>
    <name>querent::GatesDialog</name>
    <message>
        <source>%1 must be over</source>
        <translation>%1 muss höher sein als</translation>
    </message>
    <message>
        <source>Let the model judge relevance, if one is set up</source>
        <translation>Relevanz vom Modell bewerten lassen, falls eines eingerichtet ist</translation>
    </message>
    <message>
        <source>Run cases in parallel</source>
        <translation>Fälle parallel ausführen</translation>
    </message>
    <message>
        <source>Use for the next run</source>
        <translation>Für den nächsten Lauf verwenden</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Schwellen</translation>
    </message>
</context>
<context>
    <name>querent::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Fill from a data dictionary…</source>
        <translation>Aus Datenwörterbuch füllen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Your own words for this data: synonyms, measures, named filters and joins.
%1</source>
        <translation>Ihre eigenen Begriffe für diese Daten: Synonyme, Kennzahlen, benannte Filter und Verknüpfungen.
%1</translation>
    </message>
    <message>
        <source>Your changes are not saved. Cancel again to discard them.</source>
        <translation>Ihre Änderungen sind nicht gespeichert. Brechen Sie erneut ab, um sie zu verwerfen.</translation>
    </message>
    <message>
        <source>Choose a data dictionary</source>
        <translation>Datenwörterbuch wählen</translation>
    </message>
    <message>
        <source>CSV files (*.csv *.tsv *.txt)</source>
        <translation>CSV-Dateien (*.csv *.tsv *.txt)</translation>
    </message>
</context>
<context>
    <name>querent::HistoryPanel</name>
    <message>
        <source>Earlier answers</source>
        <translation>Frühere Antworten</translation>
    </message>
    <message>
        <source>Earlier conversations</source>
        <translation>Frühere Unterhaltungen</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>Neue Unterhaltung</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Unterhaltung</translation>
    </message>
    <message>
        <source>Clear this data&apos;s history…</source>
        <translation>Verlauf dieser Daten löschen…</translation>
    </message>
    <message>
        <source>Clear this data&apos;s history?</source>
        <translation>Verlauf dieser Daten löschen?</translation>
    </message>
    <message>
        <source>Its questions and traces are deleted, except those that are verified or pinned.</source>
        <translation>Die Fragen und Traces werden gelöscht, außer den verifizierten und angehefteten.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>querent::HostedCard</name>
    <message>
        <source>Enter the service&apos;s address first.</source>
        <translation>Geben Sie zuerst die Adresse des Dienstes ein.</translation>
    </message>
    <message>
        <source>Enter the service&apos;s key first.</source>
        <translation>Geben Sie zuerst den Schlüssel des Dienstes ein.</translation>
    </message>
    <message>
        <source>Forget the key</source>
        <translation>Schlüssel entfernen</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>Modelle auflisten</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>List the models, or type a name</source>
        <translation>Modelle auflisten oder Namen eingeben</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Hosted</source>
        <translation>Onlinedienst</translation>
    </message>
    <message>
        <source>Gets questions and the names of tables and columns, but no values unless shared.</source>
        <translation>Erhält Fragen sowie Tabellen- und Spaltennamen, Werte aber nur nach Freigabe.</translation>
    </message>
    <message>
        <source>Set by %1</source>
        <translation>Festgelegt durch %1</translation>
    </message>
    <message>
        <source>Taken from %1</source>
        <translation>Übernommen aus %1</translation>
    </message>
    <message>
        <source>Stored in the system keychain</source>
        <translation>Im Schlüsselbund des Systems gespeichert</translation>
    </message>
    <message>
        <source>Goes into the system keychain</source>
        <translation>Wird im Schlüsselbund des Systems gespeichert</translation>
    </message>
    <message>
        <source>Only if it needs one</source>
        <translation>Nur falls erforderlich</translation>
    </message>
    <message>
        <source>Asking for its models…</source>
        <translation>Modelle werden abgefragt…</translation>
    </message>
    <message>
        <source>Connected. Models to choose from: %1.</source>
        <translation>Verbunden. Verfügbare Modelle: %1.</translation>
    </message>
</context>
<context>
    <name>querent::LimitsDialog</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzwerte</translation>
    </message>
    <message>
        <source>Most rows for a chart and its summary</source>
        <translation>Max. Zeilen für Diagramm und Zusammenfassung</translation>
    </message>
    <message>
        <source>Most seconds for a query</source>
        <translation>Max. Sekunden für eine Abfrage</translation>
    </message>
    <message>
        <source>Most tables shown to a model</source>
        <translation>Max. Tabellen, die ein Modell sieht</translation>
    </message>
</context>
<context>
    <name>querent::LocalCard</name>
    <message>
        <source>Schema search</source>
        <translation>Schemasuche</translation>
    </message>
    <message>
        <source>Finds tables by meaning; comes with each model above</source>
        <translation>Findet Tabellen nach Bedeutung; bei jedem Modell oben enthalten</translation>
    </message>
    <message>
        <source>Use a GGUF file of your own…</source>
        <translation>Eigene GGUF-Datei verwenden…</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Auf diesem Computer</translation>
    </message>
    <message>
        <source>Downloaded once from Hugging Face, then run by Querent itself, offline.</source>
        <translation>Einmal von Hugging Face heruntergeladen, dann von Querent selbst offline ausgeführt.</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation>Modelle (*.gguf)</translation>
    </message>
</context>
<context>
    <name>querent::LookMenus</name>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Questions that are not in English need a model</source>
        <translation>Fragen, die nicht auf Englisch gestellt sind, brauchen ein Modell</translation>
    </message>
</context>
<context>
    <name>querent::ModelButton</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Ask the model instead</source>
        <translation>Stattdessen das Modell fragen</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Think harder</source>
        <translation>Gründlicher nachdenken</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>Modelle…</translation>
    </message>
    <message>
        <source>What a model may see…</source>
        <translation>Was ein Modell sehen darf…</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>Local model</source>
        <translation>Lokales Modell</translation>
    </message>
    <message>
        <source>%1 takes the questions that Querent cannot answer itself.</source>
        <translation>%1 übernimmt die Fragen, die Querent nicht selbst beantworten kann.</translation>
    </message>
    <message>
        <source>Querent answers by itself, and nothing is sent to a model.</source>
        <translation>Querent antwortet selbst; an ein Modell wird nichts gesendet.</translation>
    </message>
</context>
<context>
    <name>querent::ModelsPage</name>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Querent was started with --model %1, which holds until it is closed.</source>
        <translation>Querent wurde mit --model %1 gestartet. Das gilt bis zum Beenden.</translation>
    </message>
</context>
<context>
    <name>querent::NodeStrip</name>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
</context>
<context>
    <name>querent::OpenBoard</name>
    <message>
        <source>Saved the board as %1.</source>
        <translation>Board als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>querent::OpenData</name>
    <message>
        <source>Shop sample</source>
        <translation>Beispiel Shop</translation>
    </message>
    <message>
        <source>Insurance sample</source>
        <translation>Beispiel Versicherung</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 und %n weitere Datei</numerusform>
            <numerusform>%1 und %n weitere Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
</context>
<context>
    <name>querent::Opener</name>
    <message>
        <source>Open files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Add files to these…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>Zellen einfügen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Connect to a database…</source>
        <translation>Mit einer Datenbank verbinden…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt verwendet</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>„%1“ vergessen?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Choose files</source>
        <translation>Dateien wählen</translation>
    </message>
    <message>
        <source>Data files (%1)</source>
        <translation>Datendateien (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>All that Querent keeps about it is deleted: history, verified answers, saved queries, corrections and its answers on boards. The data itself is not touched.</source>
        <translation>Alles, was Querent dazu aufbewahrt, wird gelöscht: Verlauf, verifizierte Antworten, gespeicherte Abfragen, Korrekturen und die Antworten auf Boards. Die Daten selbst bleiben unberührt.</translation>
    </message>
</context>
<context>
    <name>querent::PinButton</name>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Pin this answer to a board</source>
        <translation>Diese Antwort an ein Board anheften</translation>
    </message>
    <message>
        <source>New board…</source>
        <translation>Neues Board…</translation>
    </message>
    <message>
        <source>Pin to a new board</source>
        <translation>An ein neues Board anheften</translation>
    </message>
    <message>
        <source>A board keeps answers together, to refresh and to share.</source>
        <translation>Ein Board sammelt Antworten zum Aktualisieren und Teilen.</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>Mein Board</translation>
    </message>
    <message>
        <source>Pinned to %1.</source>
        <translation>An %1 angeheftet.</translation>
    </message>
</context>
<context>
    <name>querent::PrivacyDialog</name>
    <message>
        <source>Share this data&apos;s values with hosted models</source>
        <translation>Werte dieser Daten für Onlinemodelle freigeben</translation>
    </message>
    <message>
        <source>Hidden columns</source>
        <translation>Verborgene Spalten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Find a column</source>
        <translation>Spalte suchen</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Datenschutz</translation>
    </message>
    <message>
        <source>A hosted model gets your question and the names and types of columns. Values are matched on this computer afterwards. A model that Querent runs here sees values too.</source>
        <translation>Ein Onlinemodell erhält Ihre Frage sowie die Namen und Typen der Spalten. Werte werden danach auf diesem Computer abgeglichen. Ein Modell, das Querent lokal ausführt, sieht auch Werte.</translation>
    </message>
    <message>
        <source>Sample rows, results and stored spellings are then sent, and kept in exported traces.</source>
        <translation>Beispielzeilen, Ergebnisse und gespeicherte Schreibweisen werden dann gesendet und bleiben in exportierten Traces enthalten.</translation>
    </message>
    <message>
        <source>Hide from every model</source>
        <translation>Vor allen Modellen verbergen</translation>
    </message>
</context>
<context>
    <name>querent::QuestionBar</name>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Abbrechen (Esc)</translation>
    </message>
    <message>
        <source>Type a question first, such as “what can I ask?”</source>
        <translation>Geben Sie zuerst eine Frage ein, etwa „what can I ask?“</translation>
    </message>
    <message>
        <source>Ask a follow-up, or a new question…</source>
        <translation>Fragen Sie nach oder stellen Sie eine neue Frage…</translation>
    </message>
    <message>
        <source>Ask about your data…</source>
        <translation>Stellen Sie eine Frage zu Ihren Daten…</translation>
    </message>
</context>
<context>
    <name>querent::QuestionEdit</name>
    <message>
        <source>Completions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
</context>
<context>
    <name>querent::ReceiptDialog</name>
    <message>
        <source>What was set aside or assumed</source>
        <translation>Was ausgelassen oder angenommen wurde</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Leseprotokoll</translation>
    </message>
    <message>
        <source>Forget my corrections</source>
        <translation>Meine Korrekturen verwerfen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>How %1 was read</source>
        <translation>Wie %1 gelesen wurde</translation>
    </message>
    <message>
        <source>Remembered, and the table was read again.</source>
        <translation>Gespeichert; die Tabelle wurde neu gelesen.</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Keine Kopfzeile</translation>
    </message>
    <message>
        <source>As it was read</source>
        <translation>Wie gelesen</translation>
    </message>
    <message>
        <source>Day first: 03/04 is 3 April</source>
        <translation>Tag zuerst: 03/04 ist der 3. April</translation>
    </message>
    <message>
        <source>Month first: 03/04 is March 4</source>
        <translation>Monat zuerst: 03/04 ist der 4. März</translation>
    </message>
    <message>
        <source>Use this row</source>
        <translation>Diese Zeile verwenden</translation>
    </message>
    <message>
        <source>Read the column this way</source>
        <translation>Spalte so lesen</translation>
    </message>
    <message>
        <source>Correct or confirm</source>
        <translation>Korrigieren oder bestätigen</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Datumsreihenfolge</translation>
    </message>
    <message>
        <source>%1
Rows read: %2  ·  Rows set aside: %3</source>
        <translation>%1
Gelesene Zeilen: %2  ·  Ausgelassene Zeilen: %3</translation>
    </message>
    <message>
        <source>Nothing was set aside or assumed.</source>
        <translation>Es wurde nichts ausgelassen oder angenommen.</translation>
    </message>
</context>
<context>
    <name>querent::ReplyCard</name>
    <message>
        <source>Try</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Word to teach</source>
        <translation>Neues Wort</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Set up a model for harder questions</source>
        <translation>Modell für schwierigere Fragen einrichten</translation>
    </message>
    <message>
        <source>a column, or “price times quantity”</source>
        <translation>eine Spalte oder „price times quantity“</translation>
    </message>
    <message>
        <source>Teach and ask again</source>
        <translation>Beibringen und erneut fragen</translation>
    </message>
    <message>
        <source>Teach Querent a word</source>
        <translation>Querent ein Wort beibringen</translation>
    </message>
    <message>
        <source>It is kept in this data&apos;s glossary.</source>
        <translation>Es wird im Glossar dieser Daten gespeichert.</translation>
    </message>
    <message>
        <source>means</source>
        <translation>bedeutet</translation>
    </message>
</context>
<context>
    <name>querent::RowPages</name>
    <message>
        <source>At most %L1 cells can be copied. Export the result instead.</source>
        <translation>Es können höchstens %L1 Zellen kopiert werden. Exportieren Sie stattdessen das Ergebnis.</translation>
    </message>
</context>
<context>
    <name>querent::RunView</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Run to compare with</source>
        <translation>Vergleichslauf</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Delete this run</source>
        <translation>Diesen Lauf löschen</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegenüber</translation>
    </message>
    <message>
        <source>The last run, which is not kept</source>
        <translation>Der letzte Lauf (nicht gespeichert)</translation>
    </message>
    <message>
        <source>No other run</source>
        <translation>Kein anderer Lauf</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete this run?</source>
        <translation>Diesen Lauf löschen?</translation>
    </message>
</context>
<context>
    <name>querent::SavedMenu</name>
    <message>
        <source>Save this query…</source>
        <translation>Diese Abfrage speichern…</translation>
    </message>
    <message>
        <source>Save as a view for questions…</source>
        <translation>Als Sicht für Fragen speichern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>Its SQL cannot be brought back.</source>
        <translation>Das SQL lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Save this query</source>
        <translation>Diese Abfrage speichern</translation>
    </message>
    <message>
        <source>It is kept for this data, in place of any of the same name.</source>
        <translation>Sie wird für diese Daten gespeichert und ersetzt eine gleichnamige.</translation>
    </message>
    <message>
        <source>Save as a view</source>
        <translation>Als Sicht speichern</translation>
    </message>
    <message>
        <source>Questions and SQL can then name it like a table. Your data is not changed.</source>
        <translation>Fragen und SQL können sie dann wie eine Tabelle nennen. Ihre Daten bleiben unverändert.</translation>
    </message>
</context>
<context>
    <name>querent::Shell</name>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Evaluieren</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Write SQL</source>
        <translation>SQL schreiben</translation>
    </message>
    <message>
        <source>Limits…</source>
        <translation>Grenzwerte…</translation>
    </message>
    <message>
        <source>What a model may see…</source>
        <translation>Was ein Modell sehen darf…</translation>
    </message>
    <message>
        <source>SQL that you typed and did not run was kept. “Write SQL” brings it back.</source>
        <translation>SQL, das Sie eingegeben und nicht ausgeführt haben, wurde aufbewahrt. „SQL schreiben“ holt es zurück.</translation>
    </message>
</context>
<context>
    <name>querent::SqlNotes</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Query plan</source>
        <translation>Abfrageplan</translation>
    </message>
    <message>
        <source>No change from the generated SQL</source>
        <translation>Keine Änderung gegenüber dem erzeugten SQL</translation>
    </message>
    <message>
        <source>Changes from the generated SQL</source>
        <translation>Änderungen gegenüber dem erzeugten SQL</translation>
    </message>
</context>
<context>
    <name>querent::SqlPane</name>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formatieren</translation>
    </message>
    <message>
        <source>Format the SQL</source>
        <translation>SQL formatieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Show the query plan</source>
        <translation>Abfrageplan anzeigen</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Compare with the generated SQL</source>
        <translation>Mit dem erzeugten SQL vergleichen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Run selection</source>
        <translation>Auswahl ausführen</translation>
    </message>
</context>
<context>
    <name>querent::StartPage</name>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n Tabelle</numerusform>
            <numerusform>%n Tabellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Try asking</source>
        <translation>Fragen Sie zum Beispiel</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Querent itself reads questions in English. Those in other languages need a model.</source>
        <translation>Querent selbst versteht Fragen auf Englisch. Für andere Sprachen ist ein Modell nötig.</translation>
    </message>
    <message>
        <source>Browse the rows</source>
        <translation>Zeilen ansehen</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Open some data to begin</source>
        <translation>Öffnen Sie Daten, um zu beginnen</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>Spalten von %1</translation>
    </message>
</context>
<context>
    <name>querent::StudioWindow</name>
    <message>
        <source>Querent</source>
        <translation>Querent</translation>
    </message>
    <message>
        <source>%1 – Querent</source>
        <translation>%1 – Querent</translation>
    </message>
    <message>
        <source>Querent closes as soon as this is done:</source>
        <translation>Querent wird beendet, sobald dies fertig ist:</translation>
    </message>
    <message>
        <source>Still working</source>
        <translation>Noch in Arbeit</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Abbrechen und beenden</translation>
    </message>
</context>
<context>
    <name>querent::TablePane</name>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ist nicht %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 ist mindestens %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 ist höchstens %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy with headings</source>
        <translation>Mit Überschriften kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Sort, lowest first</source>
        <translation>Aufsteigend sortieren</translation>
    </message>
    <message>
        <source>Sort, highest first</source>
        <translation>Absteigend sortieren</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation>Diesen Filter entfernen</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message numerus="yes">
        <source>More than %Ln row(s)</source>
        <translation>
            <numerusform>Mehr als %Ln Zeile</numerusform>
            <numerusform>Mehr als %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>No row matches</source>
        <translation>Keine passende Zeile</translation>
    </message>
    <message>
        <source>the first %1 can be scrolled</source>
        <translation>die ersten %1 lassen sich durchblättern</translation>
    </message>
    <message>
        <source>column&apos;s sum %1, average %2</source>
        <translation>Spaltensumme %1, Durchschnitt %2</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>%1 is present</source>
        <translation>%1 ist vorhanden</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filter: %1</translation>
    </message>
</context>
<context>
    <name>querent::TablePicker</name>
    <message>
        <source>Find a table</source>
        <translation>Tabelle suchen</translation>
    </message>
    <message>
        <source>Tables in play</source>
        <translation>Verwendete Tabellen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%L1 of %L2. The others cannot be read.</source>
        <translation>%L1 von %L2. Die übrigen können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>All of them. Test the connection to choose.</source>
        <translation>Alle. Testen Sie die Verbindung, um auszuwählen.</translation>
    </message>
    <message>
        <source>As chosen before. Test the connection to change them.</source>
        <translation>Wie zuvor gewählt. Testen Sie die Verbindung, um die Auswahl zu ändern.</translation>
    </message>
</context>
<context>
    <name>querent::TableTree</name>
    <message>
        <source>Tables and columns</source>
        <translation>Tabellen und Spalten</translation>
    </message>
    <message>
        <source>%1
%2
Double-click to browse it</source>
        <translation>%1
%2
Zum Ansehen doppelklicken</translation>
    </message>
    <message>
        <source>See or correct how this table was read</source>
        <translation>Ansehen oder korrigieren, wie diese Tabelle gelesen wurde</translation>
    </message>
</context>
<context>
    <name>querent::Tasks</name>
    <message>
        <source>This has to finish first: %1</source>
        <translation>Das muss zuerst fertig werden: %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
</context>
<context>
    <name>querent::TileCard</name>
    <message>
        <source>Arrange or remove this answer</source>
        <translation>Diese Antwort anordnen oder entfernen</translation>
    </message>
</context>
<context>
    <name>querent::TileGrid</name>
    <message>
        <source>Move earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Half width</source>
        <translation>Halbe Breite</translation>
    </message>
    <message>
        <source>Full width</source>
        <translation>Volle Breite</translation>
    </message>
    <message>
        <source>Remove from the board</source>
        <translation>Vom Board entfernen</translation>
    </message>
</context>
<context>
    <name>querent::Tr</name>
    <message>
        <source>  … and %1 more; use --json or a pipe to see all.
</source>
        <translation>  … und %1 weitere; mit --json oder einer Pipe sehen Sie alle.
</translation>
    </message>
    <message>
        <source>Blocked: %1</source>
        <translation>Blockiert: %1</translation>
    </message>
    <message>
        <source>Read as: %1</source>
        <translation>Verstanden als: %1</translation>
    </message>
    <message>
        <source>-- A model&apos;s draft, which was not trusted. Check it before you run it.
</source>
        <translation>-- Entwurf eines Modells, der als unzuverlässig gilt. Prüfen Sie ihn vor dem Ausführen.
</translation>
    </message>
    <message>
        <source>-- A verified answer
</source>
        <translation>-- Eine verifizierte Antwort
</translation>
    </message>
    <message>
        <source>-- Written by a model
</source>
        <translation>-- Von einem Modell geschrieben
</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: „%2“</translation>
    </message>
    <message>
        <source>Try:</source>
        <translation>Vorschläge:</translation>
    </message>
    <message>
        <source>The question or the SQL</source>
        <translation>Die Frage oder das SQL</translation>
    </message>
    <message>
        <source>Go on with this conversation, or start one of this name</source>
        <translation>Diese Unterhaltung fortsetzen oder eine mit diesem Namen beginnen</translation>
    </message>
    <message>
        <source>Add each step&apos;s input, output and time</source>
        <translation>Eingabe, Ausgabe und Dauer jedes Schritts mit ausgeben</translation>
    </message>
    <message>
        <source>Save every row as .csv, .xlsx, .parquet, .json or .md</source>
        <translation>Alle Zeilen als .csv, .xlsx, .parquet, .json oder .md speichern</translation>
    </message>
    <message>
        <source>Answer a question, or one a line from standard input</source>
        <translation>Eine Frage beantworten, oder eine je Zeile der Standardeingabe</translation>
    </message>
    <message>
        <source>Run one reading statement</source>
        <translation>Eine lesende Anweisung ausführen</translation>
    </message>
    <message>
        <source>Give the SQL with -q.</source>
        <translation>Geben Sie das SQL mit -q an.</translation>
    </message>
    <message>
        <source>There is no display for the studio, so here is a sample answer.

? %1

</source>
        <translation>Für das Studio ist keine Anzeige verfügbar, daher hier eine Beispielantwort.

? %1

</translation>
    </message>
    <message>
        <source>
To go on:
  querent ask &quot;%1&quot;
  querent ask your-file.csv -q &quot;your question&quot; --chart answer.png
  querent --help
In a checkout, write ./run for querent.
</source>
        <translation>
So geht es weiter:
  querent ask &quot;%1&quot;
  querent ask your-file.csv -q &quot;your question&quot; --chart answer.png
  querent --help
Schreiben Sie in einem Checkout ./run statt querent.
</translation>
    </message>
    <message>
        <source>There are no boards. Pin an answer in the studio, or with --pin.
</source>
        <translation>Es gibt keine Boards. Heften Sie eine Antwort im Studio oder mit --pin an.
</translation>
    </message>
    <message>
        <source>--pin needs a source to ask, after the board&apos;s name.</source>
        <translation>--pin braucht nach dem Namen des Boards eine Quelle für die Frage.</translation>
    </message>
    <message>
        <source>Pinned to %1: %2
</source>
        <translation>An %1 angeheftet: %2
</translation>
    </message>
    <message>
        <source>Name a board first.</source>
        <translation>Nennen Sie zuerst ein Board.</translation>
    </message>
    <message>
        <source>Pin first, then export in a call of its own.</source>
        <translation>Heften Sie zuerst an und exportieren Sie dann in einem eigenen Aufruf.</translation>
    </message>
    <message>
        <source>List the boards, or refresh one from its own data or from the sources</source>
        <translation>Boards auflisten oder eines aus seinen eigenen Daten oder den Quellen aktualisieren</translation>
    </message>
    <message>
        <source>Save the board as .pdf or .html</source>
        <translation>Board als .pdf oder .html speichern</translation>
    </message>
    <message>
        <source>Ask the sources, and pin the answer to the board</source>
        <translation>Die Quellen befragen und die Antwort an das Board anheften</translation>
    </message>
    <message>
        <source>Delete the board</source>
        <translation>Board löschen</translation>
    </message>
    <message>
        <source>a number of seconds above 0</source>
        <translation>eine Sekundenzahl über 0</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>--%1 needs %2, not “%3”.</source>
        <translation>--%1 erwartet %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Print JSON, one line an answer</source>
        <translation>JSON ausgeben, eine Zeile je Antwort</translation>
    </message>
    <message>
        <source>Return at most N rows (default %1)</source>
        <translation>Höchstens N Zeilen liefern (Standard: %1)</translation>
    </message>
    <message>
        <source>Stop a query or a model call after this long (default %1)</source>
        <translation>Abfrage oder Modellaufruf nach dieser Zeit stoppen (Standard: %1)</translation>
    </message>
    <message>
        <source>none, local, local:FILE or PROVIDER:ID; commas give fallbacks</source>
        <translation>none, local, local:FILE oder PROVIDER:ID; Ersatzmodelle nach Kommas</translation>
    </message>
    <message>
        <source>Have the model write several queries, and take a vote</source>
        <translation>Das Modell mehrere Abfragen schreiben lassen; die Mehrheit entscheidet</translation>
    </message>
    <message>
        <source>Show the model at most K tables; 0 for all (default %1)</source>
        <translation>Dem Modell höchstens K Tabellen zeigen; 0 für alle (Standard: %1)</translation>
    </message>
    <message>
        <source>Leave every question to the model</source>
        <translation>Jede Frage dem Modell überlassen</translation>
    </message>
    <message>
        <source>%1 See querent --help.</source>
        <translation>%1 Siehe querent --help.</translation>
    </message>
    <message>
        <source>Name a source: querent %1 %2</source>
        <translation>Nennen Sie eine Quelle: querent %1 %2</translation>
    </message>
    <message>
        <source>--%1 does not go with “%2”. See querent --help.</source>
        <translation>--%1 passt nicht zu „%2“. Siehe querent --help.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Collectors</source>
        <translation>Collectors</translation>
    </message>
    <message>
        <source>%1, project %2</source>
        <translation>%1, Projekt %2</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartend</translation>
    </message>
    <message>
        <source>last failure</source>
        <translation>letzter Fehler</translation>
    </message>
    <message>
        <source>Give a collector&apos;s URL with --otlp or --opik.</source>
        <translation>Geben Sie die URL eines Collectors mit --otlp oder --opik an.</translation>
    </message>
    <message>
        <source>Deliveries made: %1.</source>
        <translation>Erfolgte Übertragungen: %1.</translation>
    </message>
    <message>
        <source>Send traces to an OTLP collector or to Opik</source>
        <translation>Traces an einen OTLP-Collector oder an Opik senden</translation>
    </message>
    <message>
        <source>Such as http://localhost:4318, or off</source>
        <translation>Etwa http://localhost:4318, oder off</translation>
    </message>
    <message>
        <source>Such as http://localhost:5173/api, or off</source>
        <translation>Etwa http://localhost:5173/api, oder off</translation>
    </message>
    <message>
        <source>For Opik&apos;s cloud, with its key in OPIK_API_KEY</source>
        <translation>Für die Opik-Cloud, mit dem Schlüssel in OPIK_API_KEY</translation>
    </message>
    <message>
        <source>The project that traces go to (default Querent)</source>
        <translation>Das Projekt, an das Traces gehen (Standard: Querent)</translation>
    </message>
    <message>
        <source>Send what is waiting now</source>
        <translation>Wartende Traces jetzt senden</translation>
    </message>
    <message>
        <source>Open the studio</source>
        <translation>Das Studio öffnen</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>In die Standardausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2 %</translation>
    </message>
    <message>
        <source>one of the types that --help lists</source>
        <translation>einen der Typen, die --help nennt</translation>
    </message>
    <message>
        <source>day-first or month-first</source>
        <translation>day-first oder month-first</translation>
    </message>
    <message>
        <source>--column goes with --rename, --type or --date-order.</source>
        <translation>--column gehört zu --rename, --type oder --date-order.</translation>
    </message>
    <message>
        <source>a row number, or 0</source>
        <translation>eine Zeilennummer oder 0</translation>
    </message>
    <message>
        <source>Give either a correction (--header-row or --column) or --forget.</source>
        <translation>Geben Sie entweder eine Korrektur (--header-row oder --column) oder --forget an.</translation>
    </message>
    <message>
        <source>A database is read as it is stored, so there is nothing to correct.</source>
        <translation>Eine Datenbank wird so gelesen, wie sie gespeichert ist; es gibt nichts zu korrigieren.</translation>
    </message>
    <message>
        <source>Name one of the imported tables with --table: %1.</source>
        <translation>Nennen Sie mit --table eine der importierten Tabellen: %1.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. It has %3.</source>
        <translation>%1 hat keine Spalte „%2“. Vorhanden: %3.</translation>
    </message>
    <message>
        <source>Corrections forgotten.

</source>
        <translation>Korrekturen verworfen.

</translation>
    </message>
    <message>
        <source>Correction remembered.

</source>
        <translation>Korrektur gespeichert.

</translation>
    </message>
    <message>
        <source>Correct or confirm how a file is read</source>
        <translation>Korrigieren oder bestätigen, wie eine Datei gelesen wird</translation>
    </message>
    <message>
        <source>The table to correct, where there are several</source>
        <translation>Die zu korrigierende Tabelle, falls es mehrere gibt</translation>
    </message>
    <message>
        <source>The row that holds the column names; 0 for none</source>
        <translation>Die Zeile mit den Spaltennamen; 0 für keine</translation>
    </message>
    <message>
        <source>The column to correct</source>
        <translation>Die zu korrigierende Spalte</translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation>Ihr neuer Name</translation>
    </message>
    <message>
        <source>text, integer, decimal, real, boolean, date, time or datetime</source>
        <translation>text, integer, decimal, real, boolean, date, time oder datetime</translation>
    </message>
    <message>
        <source>Drop the table&apos;s corrections</source>
        <translation>Korrekturen der Tabelle verwerfen</translation>
    </message>
    <message>
        <source>Name one file of cases: querent %1 %2</source>
        <translation>Nennen Sie genau eine Datei mit Fällen: querent %1 %2</translation>
    </message>
    <message>
        <source>--gate needs validity, accuracy, relevance or recall, then “=” and a percentage or “off”, not “%1”.</source>
        <translation>--gate erwartet validity, accuracy, relevance oder recall, dann „=“ und einen Prozentwert oder „off“, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>Case %1 of %2</source>
        <translation>Fall %1 von %2</translation>
    </message>
    <message>
        <source>Name the new golden set with --output, and end its name in .jsonl.</source>
        <translation>Nennen Sie den neuen Referenzsatz mit --output; der Name muss auf .jsonl enden.</translation>
    </message>
    <message>
        <source>%1 exists. Add --replace to write over it.</source>
        <translation>%1 existiert bereits. Ergänzen Sie --replace zum Überschreiben.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>%1 seeds became %2 cases in %3.</source>
        <translation>Aus %1 Ausgangsfällen wurden %2 Fälle in %3.</translation>
    </message>
    <message>
        <source>Score a golden set; exit 0 to ship and 1 not to</source>
        <translation>Einen Referenzsatz auswerten; Exit-Status 0 bei Freigabe, sonst 1</translation>
    </message>
    <message>
        <source>Take only N cases, spread over the set</source>
        <translation>Nur N Fälle nehmen, über den Satz verteilt</translation>
    </message>
    <message>
        <source>Take only the cases with this tag</source>
        <translation>Nur die Fälle mit diesem Tag nehmen</translation>
    </message>
    <message>
        <source>Set a gate, as in accuracy=80 or recall=off</source>
        <translation>Eine Schwelle setzen, etwa accuracy=80 oder recall=off</translation>
    </message>
    <message>
        <source>The model that judges relevance (default: that of --model)</source>
        <translation>Das Modell, das die Relevanz bewertet (Standard: das von --model)</translation>
    </message>
    <message>
        <source>Cases in hand at once (default: one on each core)</source>
        <translation>Gleichzeitig bearbeitete Fälle (Standard: einer je Kern)</translation>
    </message>
    <message>
        <source>Save the results: JSON for .json, JUnit XML for .xml</source>
        <translation>Ergebnisse speichern: JSON bei .json, JUnit XML bei .xml</translation>
    </message>
    <message>
        <source>Compare with saved JSON results, not with the last run</source>
        <translation>Mit gespeicherten JSON-Ergebnissen statt mit dem letzten Lauf vergleichen</translation>
    </message>
    <message>
        <source>Give each question of a golden set six variations</source>
        <translation>Zu jeder Frage eines Referenzsatzes sechs Varianten erzeugen</translation>
    </message>
    <message>
        <source>The golden set to write</source>
        <translation>Der zu schreibende Referenzsatz</translation>
    </message>
    <message>
        <source>Write over it if it exists</source>
        <translation>Überschreiben, falls vorhanden</translation>
    </message>
    <message>
        <source>… and %1 more; see --json or --save</source>
        <translation>… und %1 weitere; siehe --json oder --save</translation>
    </message>
    <message>
        <source>Since %1: %2
</source>
        <translation>Seit %1: %2
</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Ship.</source>
        <translation>Freigabe.</translation>
    </message>
    <message>
        <source>No ship. %1</source>
        <translation>Keine Freigabe. %1</translation>
    </message>
    <message>
        <source>Name one trace, and one thing to do. See querent feedback --help.</source>
        <translation>Nennen Sie genau einen Trace und eine Aktion. Siehe querent feedback --help.</translation>
    </message>
    <message>
        <source>Golden case added.</source>
        <translation>Referenzfall hinzugefügt.</translation>
    </message>
    <message>
        <source>Taken out of the review queue.</source>
        <translation>Aus der Prüfliste entfernt.</translation>
    </message>
    <message>
        <source>Feedback taken back.</source>
        <translation>Feedback zurückgenommen.</translation>
    </message>
    <message>
        <source>It is in the review queue. To approve it: querent verify %1</source>
        <translation>Die Antwort steht in der Prüfliste. Zum Bestätigen: querent verify %1</translation>
    </message>
    <message>
        <source>Name one trace. querent traces lists them.</source>
        <translation>Nennen Sie genau einen Trace. querent traces listet sie auf.</translation>
    </message>
    <message>
        <source>No longer verified.</source>
        <translation>Nicht mehr verifiziert.</translation>
    </message>
    <message>
        <source>Verified. This question now gets this SQL.</source>
        <translation>Verifiziert. Diese Frage erhält nun dieses SQL.</translation>
    </message>
    <message>
        <source>trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>No verified answers.
</source>
        <translation>Keine verifizierten Antworten.
</translation>
    </message>
    <message>
        <source>Rate or correct an answer, or list the review queue</source>
        <translation>Eine Antwort bewerten oder korrigieren, oder die Prüfliste anzeigen</translation>
    </message>
    <message>
        <source>Nominate the answer for verifying</source>
        <translation>Die Antwort zum Verifizieren vorschlagen</translation>
    </message>
    <message>
        <source>Report it as wrong</source>
        <translation>Als falsch melden</translation>
    </message>
    <message>
        <source>Tell the reviewer why</source>
        <translation>Den Grund für die Prüfung angeben</translation>
    </message>
    <message>
        <source>Give the SQL that answers the question</source>
        <translation>Das SQL angeben, das die Frage beantwortet</translation>
    </message>
    <message>
        <source>Take the feedback back</source>
        <translation>Das Feedback zurücknehmen</translation>
    </message>
    <message>
        <source>Take it out of the review queue</source>
        <translation>Aus der Prüfliste entfernen</translation>
    </message>
    <message>
        <source>Add it to a file of golden cases</source>
        <translation>Zu einer Datei mit Referenzfällen hinzufügen</translation>
    </message>
    <message>
        <source>Approve an answer, or its correction, for reuse</source>
        <translation>Eine Antwort oder ihre Korrektur zur Wiederverwendung bestätigen</translation>
    </message>
    <message>
        <source>Take the approval back</source>
        <translation>Die Bestätigung zurücknehmen</translation>
    </message>
    <message>
        <source>List verified answers, and flag those out of date</source>
        <translation>Verifizierte Antworten auflisten und veraltete kennzeichnen</translation>
    </message>
    <message>
        <source>--define needs “word = meaning”, not “%1”.</source>
        <translation>--define erwartet „Wort = Bedeutung“, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source># Kept in %1</source>
        <translation># Gespeichert in %1</translation>
    </message>
    <message>
        <source># Will be kept in %1</source>
        <translation># Wird gespeichert in %1</translation>
    </message>
    <message>
        <source>Show or add to the sources&apos; glossary</source>
        <translation>Das Glossar der Quellen anzeigen oder ergänzen</translation>
    </message>
    <message>
        <source>Add a term to the glossary; may be repeated</source>
        <translation>Einen Begriff ins Glossar aufnehmen; mehrfach möglich</translation>
    </message>
    <message>
        <source>Fill the glossary from a data dictionary in CSV</source>
        <translation>Das Glossar aus einem Datenwörterbuch im CSV-Format füllen</translation>
    </message>
    <message>
        <source>Querent answers plain-English questions about your data.

Usage:
</source>
        <translation>Querent beantwortet Fragen zu Ihren Daten, gestellt in einfachem Englisch.

Aufruf:
</translation>
    </message>
    <message>
        <source>
A SOURCE is a data file, a SQLite database, a folder, or a postgresql://, mysql:// or trino:// URL.
Files named together can be joined.

Options:
</source>
        <translation>
SOURCE ist eine Datendatei, eine SQLite-Datenbank, ein Ordner oder eine URL mit postgresql://, mysql:// oder trino://.
Gemeinsam genannte Dateien lassen sich verknüpfen.

Optionen:
</translation>
    </message>
    <message>
        <source>Show this help; after a command, its own options</source>
        <translation>Diese Hilfe anzeigen; nach einem Befehl dessen Optionen</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version anzeigen</translation>
    </message>
    <message>
        <source>
Exit status: 0 answered; 1 not answered; 2 a wrong call, or a file that cannot be read or written.
</source>
        <translation>
Exit-Status: 0 beantwortet; 1 nicht beantwortet; 2 falscher Aufruf oder eine Datei, die sich nicht lesen oder schreiben lässt.
</translation>
    </message>
    <message>
        <source>Usage:
%1
Options:
%2</source>
        <translation>Aufruf:
%1
Optionen:
%2</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Unterhaltung</translation>
    </message>
    <message>
        <source>Last asked</source>
        <translation>Zuletzt gefragt</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>First question</source>
        <translation>Erste Frage</translation>
    </message>
    <message>
        <source>No conversations.
</source>
        <translation>Keine Unterhaltungen.
</translation>
    </message>
    <message>
        <source>--keep-days holds for every source, and goes with nothing else.</source>
        <translation>--keep-days gilt für alle Quellen und lässt sich mit nichts kombinieren.</translation>
    </message>
    <message>
        <source>Traces are kept until you delete them.</source>
        <translation>Traces bleiben erhalten, bis Sie sie löschen.</translation>
    </message>
    <message>
        <source>Days that traces are kept: %1.</source>
        <translation>Aufbewahrung von Traces in Tagen: %1.</translation>
    </message>
    <message>
        <source>a conversation&apos;s id</source>
        <translation>die ID einer Unterhaltung</translation>
    </message>
    <message>
        <source>Traces deleted: %1. Verified and pinned ones stay.</source>
        <translation>Gelöschte Traces: %1. Verifizierte und angeheftete bleiben erhalten.</translation>
    </message>
    <message>
        <source>List or delete conversations</source>
        <translation>Unterhaltungen auflisten oder löschen</translation>
    </message>
    <message>
        <source>Only this one, turn by turn</source>
        <translation>Nur diese, Frage für Frage</translation>
    </message>
    <message>
        <source>List at most N (default 20)</source>
        <translation>Höchstens N auflisten (Standard: 20)</translation>
    </message>
    <message>
        <source>Delete them, except verified and pinned answers</source>
        <translation>Löschen, außer verifizierten und angehefteten Antworten</translation>
    </message>
    <message>
        <source>From now on, delete traces after N days; 0 for never</source>
        <translation>Traces künftig nach N Tagen löschen; 0 für nie</translation>
    </message>
    <message>
        <source>Delete all that Querent keeps about a source</source>
        <translation>Alles löschen, was Querent zu einer Quelle speichert</translation>
    </message>
    <message>
        <source>A source&apos;s name is empty.</source>
        <translation>Der Name einer Quelle ist leer.</translation>
    </message>
    <message>
        <source>Forgotten. Traces deleted: %1.</source>
        <translation>Vergessen. Gelöschte Traces: %1.</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>, dann </translation>
    </message>
    <message>
        <source>SQL:    %1
Prose:  %2
</source>
        <translation>SQL:    %1
Text:   %2
</translation>
    </message>
    <message>
        <source>local model</source>
        <translation>lokales Modell</translation>
    </message>
    <message>
        <source>size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>downloaded</source>
        <translation>heruntergeladen</translation>
    </message>
    <message>
        <source>in part</source>
        <translation>teilweise</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>hosted service</source>
        <translation>Onlinedienst</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>keychain</source>
        <translation>Schlüsselbund</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>%1 of %2 (%3%)</source>
        <translation>%1 von %2 (%3 %)</translation>
    </message>
    <message>
        <source>The model for schema search</source>
        <translation>Das Modell für die Schemasuche</translation>
    </message>
    <message>
        <source>%1: %2 to download into %3
</source>
        <translation>%1: %2 herunterzuladen nach %3
</translation>
    </message>
    <message>
        <source>%1 is downloaded.
</source>
        <translation>%1 ist heruntergeladen.
</translation>
    </message>
    <message>
        <source>No model is set up. Get one with “querent model pull”.</source>
        <translation>Es ist kein Modell eingerichtet. Laden Sie eines mit „querent model pull“.</translation>
    </message>
    <message>
        <source>Key for %1: </source>
        <translation>Schlüssel für %1: </translation>
    </message>
    <message>
        <source>No key was given on standard input.</source>
        <translation>Auf der Standardeingabe wurde kein Schlüssel übergeben.</translation>
    </message>
    <message>
        <source>The key is forgotten.
</source>
        <translation>Der Schlüssel wurde entfernt.
</translation>
    </message>
    <message>
        <source>The key is in the system keychain.
</source>
        <translation>Der Schlüssel liegt im Schlüsselbund des Systems.
</translation>
    </message>
    <message>
        <source>Give one of these:</source>
        <translation>Geben Sie eines davon an:</translation>
    </message>
    <message>
        <source>Download, choose and test models</source>
        <translation>Modelle herunterladen, wählen und testen</translation>
    </message>
    <message>
        <source>With check: the model to test</source>
        <translation>Mit check: das zu testende Modell</translation>
    </message>
    <message>
        <source>With use: choose the model that rewords summaries</source>
        <translation>Mit use: das Modell wählen, das Zusammenfassungen umformuliert</translation>
    </message>
    <message>
        <source>With key: remove it from the keychain</source>
        <translation>Mit key: aus dem Schlüsselbund entfernen</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>Es gibt keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>Give either --share-values or --keep-values.</source>
        <translation>Geben Sie entweder --share-values oder --keep-values an.</translation>
    </message>
    <message>
        <source>Hosted models may see this data&apos;s values.</source>
        <translation>Onlinemodelle dürfen die Werte dieser Daten sehen.</translation>
    </message>
    <message>
        <source>Hosted models see names, types and questions, and no values.</source>
        <translation>Onlinemodelle sehen Namen, Typen und Fragen, aber keine Werte.</translation>
    </message>
    <message>
        <source>Hidden from every model: %1</source>
        <translation>Vor allen Modellen verborgen: %1</translation>
    </message>
    <message>
        <source>Show or choose what models may learn of the sources</source>
        <translation>Anzeigen oder festlegen, was Modelle über die Quellen erfahren dürfen</translation>
    </message>
    <message>
        <source>Let hosted models and exported traces have cell values</source>
        <translation>Zellwerte für Onlinemodelle und exportierte Traces freigeben</translation>
    </message>
    <message>
        <source>Keep cell values on this computer, as by default</source>
        <translation>Zellwerte auf diesem Computer behalten (Standard)</translation>
    </message>
    <message>
        <source>Hide a column, or TABLE.COLUMN, from every model; may be repeated</source>
        <translation>Eine Spalte oder TABLE.COLUMN vor allen Modellen verbergen; mehrfach möglich</translation>
    </message>
    <message>
        <source>Stop hiding a column; may be repeated</source>
        <translation>Eine Spalte nicht mehr verbergen; mehrfach möglich</translation>
    </message>
    <message>
        <source>header on row %1</source>
        <translation>Kopfzeile in Zeile %1</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>keine Kopfzeile</translation>
    </message>
    <message>
        <source>  From %1: %2 rows read, %3 set aside, %4.</source>
        <translation>  Aus %1: %2 Zeilen gelesen, %3 ausgelassen, %4.</translation>
    </message>
    <message>
        <source>column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>found</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>one</source>
        <translation>1</translation>
    </message>
    <message>
        <source>many</source>
        <translation>n</translation>
    </message>
    <message>
        <source>declared</source>
        <translation>deklariert</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>abgeleitet</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Verknüpfungen</translation>
    </message>
    <message>
        <source>about %1 rows</source>
        <translation>etwa %1 Zeilen</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>Show tables, columns, joins and how files were read</source>
        <translation>Tabellen, Spalten und Verknüpfungen anzeigen, und wie Dateien gelesen wurden</translation>
    </message>
    <message>
        <source>Answer other programs over HTTP, on this computer</source>
        <translation>Anderen Programmen auf diesem Computer über HTTP antworten</translation>
    </message>
    <message>
        <source>Listen on this port; 0 for any free one (default %1)</source>
        <translation>An diesem Port lauschen; 0 für einen beliebigen freien (Standard: %1)</translation>
    </message>
    <message>
        <source>Be an MCP server on standard input and output; its client sees the rows</source>
        <translation>Als MCP-Server über Standardein- und -ausgabe laufen; der Client sieht die Zeilen</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Gefragt</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Writer</source>
        <translation>Verfasser</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Feedback</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>No traces.
</source>
        <translation>Keine Traces.
</translation>
    </message>
    <message>
        <source>  %1 ms</source>
        <translation>  %1 ms</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einen der Werte %1</translation>
    </message>
    <message>
        <source>a date such as 2025-03-31</source>
        <translation>ein Datum wie 2025-03-31</translation>
    </message>
    <message>
        <source>some words</source>
        <translation>ein paar Wörter</translation>
    </message>
    <message>
        <source>Name one trace to show or run again, or two to compare.</source>
        <translation>Nennen Sie einen Trace zum Anzeigen oder erneuten Ausführen, oder zwei zum Vergleichen.</translation>
    </message>
    <message>
        <source>Give one of --export, --import, --delete or a trace&apos;s id, which --again needs.</source>
        <translation>Geben Sie nur eines an: --export, --import, --delete oder die ID eines Traces, die --again benötigt.</translation>
    </message>
    <message>
        <source>--max only shortens a list. Narrow anything else with the other filters.</source>
        <translation>--max kürzt nur Listen. Grenzen Sie alles andere mit den übrigen Filtern ein.</translation>
    </message>
    <message>
        <source>Traces exported: %1.</source>
        <translation>Exportierte Traces: %1.</translation>
    </message>
    <message>
        <source>Search traces, show one, or compare two</source>
        <translation>Traces durchsuchen, einen anzeigen oder zwei vergleichen</translation>
    </message>
    <message>
        <source>Only those with these words in their question, SQL or reply</source>
        <translation>Nur die mit diesen Wörtern in Frage, SQL oder Antwort</translation>
    </message>
    <message>
        <source>Only those about this source; repeat it for files opened together</source>
        <translation>Nur die zu dieser Quelle; für gemeinsam geöffnete Dateien wiederholen</translation>
    </message>
    <message>
        <source>answered, clarify, declined, blocked or failed</source>
        <translation>answered, clarify, declined, blocked oder failed</translation>
    </message>
    <message>
        <source>verified, planner, model or user</source>
        <translation>verified, planner, model oder user</translation>
    </message>
    <message>
        <source>up, down, unrated, verified or to-review</source>
        <translation>up, down, unrated, verified oder to-review</translation>
    </message>
    <message>
        <source>Only those from this day on</source>
        <translation>Nur die ab diesem Tag</translation>
    </message>
    <message>
        <source>Only those up to and including this day</source>
        <translation>Nur die bis einschließlich zu diesem Tag</translation>
    </message>
    <message>
        <source>Write all that match to a review file</source>
        <translation>Alle Treffer in eine Prüfdatei schreiben</translation>
    </message>
    <message>
        <source>Add the traces and feedback of a review file</source>
        <translation>Traces und Feedback aus einer Prüfdatei hinzufügen</translation>
    </message>
    <message>
        <source>Delete all that match</source>
        <translation>Alle Treffer löschen</translation>
    </message>
    <message>
        <source>Ask the trace&apos;s question again, and compare</source>
        <translation>Die Frage des Traces erneut stellen und vergleichen</translation>
    </message>
    <message>
        <source>The body is not JSON: %1 at byte %2.</source>
        <translation>Der Anfragetext ist kein JSON: %1 bei Byte %2.</translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation>Der Anfragetext muss ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>“source” must be an id that POST /uploads gave.</source>
        <translation>„source“ muss eine ID sein, die POST /uploads geliefert hat.</translation>
    </message>
    <message>
        <source>The server has no source of its own. Upload a file, and give its id as “source”.</source>
        <translation>Der Server hat keine eigene Quelle. Laden Sie eine Datei hoch und geben Sie ihre ID als „source“ an.</translation>
    </message>
    <message>
        <source>This source has no such trace.</source>
        <translation>Zu dieser Quelle gibt es keinen solchen Trace.</translation>
    </message>
    <message>
        <source>The body of this request can hold at most %L1 bytes.</source>
        <translation>Der Inhalt dieser Anfrage darf höchstens %L1 Bytes umfassen.</translation>
    </message>
    <message>
        <source>Only programs may call, not web pages, and only as 127.0.0.1 or localhost.</source>
        <translation>Aufrufe sind nur Programmen erlaubt, nicht Webseiten, und nur über 127.0.0.1 oder localhost.</translation>
    </message>
    <message>
        <source>Send the server&apos;s token, as “Authorization: Bearer TOKEN”.</source>
        <translation>Senden Sie das Token des Servers als „Authorization: Bearer TOKEN“.</translation>
    </message>
    <message>
        <source>There is no such path. GET /openapi.json lists them.</source>
        <translation>Diesen Pfad gibt es nicht. GET /openapi.json listet die Pfade auf.</translation>
    </message>
    <message>
        <source>This path takes %1.</source>
        <translation>Dieser Pfad erwartet %1.</translation>
    </message>
    <message>
        <source>This source has hidden columns, so its traces are not shared.</source>
        <translation>Diese Quelle hat verborgene Spalten, daher werden ihre Traces nicht weitergegeben.</translation>
    </message>
    <message>
        <source>There is no result to draw. %1</source>
        <translation>Es gibt kein Ergebnis zum Zeichnen. %1</translation>
    </message>
    <message>
        <source>The body is cut short or malformed. A form may hold one file, for an upload.</source>
        <translation>Der Inhalt der Anfrage ist unvollständig oder fehlerhaft. Ein Formular darf für einen Upload eine Datei enthalten.</translation>
    </message>
    <message>
        <source>The request did not arrive within %1 seconds.</source>
        <translation>Die Anfrage ist nicht innerhalb von %1 Sekunden eingetroffen.</translation>
    </message>
    <message>
        <source>Port %1 is in use, or not allowed. Choose another with --port.</source>
        <translation>Port %1 ist belegt oder nicht erlaubt. Wählen Sie mit --port einen anderen.</translation>
    </message>
    <message>
        <source>The server has nowhere to keep the file.</source>
        <translation>Der Server hat keinen Speicherort für die Datei.</translation>
    </message>
    <message>
        <source>The server holds %1 uploads already. Delete one first.</source>
        <translation>Der Server hält bereits %1 Uploads. Löschen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>There is no such upload.</source>
        <translation>Diesen Upload gibt es nicht.</translation>
    </message>
    <message>
        <source>A file cannot have that name.</source>
        <translation>Dieser Dateiname ist nicht zulässig.</translation>
    </message>
    <message>
        <source>Give the file a plain name with no folder in it, as in ?name=sales.csv.</source>
        <translation>Geben Sie der Datei einen einfachen Namen ohne Ordner, etwa ?name=sales.csv.</translation>
    </message>
    <message>
        <source>A message can hold at most %L1 bytes.</source>
        <translation>Eine Nachricht darf höchstens %L1 Bytes umfassen.</translation>
    </message>
    <message>
        <source>This is not one JSON-RPC 2.0 request.</source>
        <translation>Dies ist keine einzelne JSON-RPC-2.0-Anfrage.</translation>
    </message>
    <message>
        <source>This protocol version is not supported.</source>
        <translation>Diese Protokollversion wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>“_meta” must give %1 and %2.</source>
        <translation>„_meta“ muss %1 und %2 angeben.</translation>
    </message>
    <message>
        <source>There is no method “%1”.</source>
        <translation>Es gibt keine Methode „%1“.</translation>
    </message>
    <message>
        <source>There is no tool “%1”.</source>
        <translation>Es gibt kein Werkzeug „%1“.</translation>
    </message>
    <message>
        <source>That cannot be answered from the columns that are shared. Name the columns that you want as the schema spells them, or send SQL.</source>
        <translation>Das lässt sich mit den freigegebenen Spalten nicht beantworten. Nennen Sie die gewünschten Spalten so, wie sie im Schema heißen, oder senden Sie SQL.</translation>
    </message>
    <message>
        <source>“%1” must be of type %2.</source>
        <translation>„%1“ muss vom Typ %2 sein.</translation>
    </message>
    <message>
        <source>“%1” must be at least %2.</source>
        <translation>„%1“ muss mindestens %2 sein.</translation>
    </message>
    <message>
        <source>“%1” must be at most %2.</source>
        <translation>„%1“ darf höchstens %2 sein.</translation>
    </message>
    <message>
        <source>“%1” can hold at most %2 characters.</source>
        <translation>„%1“ darf höchstens %2 Zeichen enthalten.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>„%1“ muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>“%1” is unknown here. Known are: %2.</source>
        <translation>„%1“ ist hier unbekannt. Bekannt sind: %2.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>Give either “question” or “sql”.</source>
        <translation>Geben Sie entweder „question“ oder „sql“ an.</translation>
    </message>
    <message>
        <source>The question or the SQL is empty.</source>
        <translation>Die Frage oder das SQL ist leer.</translation>
    </message>
    <message>
        <source>Lower whisker</source>
        <translation>Unterer Whisker</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>Unteres Quartil</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>Oberes Quartil</translation>
    </message>
    <message>
        <source>Upper whisker</source>
        <translation>Oberer Whisker</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This answer has nothing to draw.</source>
        <translation>Diese Antwort enthält nichts zum Zeichnen.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>A chart is saved as .png, .svg or .pdf, and %1 is none of them.</source>
        <translation>Diagramme werden als .png, .svg oder .pdf gespeichert; %1 ist nichts davon.</translation>
    </message>
    <message>
        <source>Cannot save the chart as %1: %2</source>
        <translation>Das Diagramm kann nicht als %1 gespeichert werden: %2</translation>
    </message>
    <message>
        <source>A board is saved as .pdf or .html, and %1 is neither.</source>
        <translation>Boards werden als .pdf oder .html gespeichert; %1 ist keines von beiden.</translation>
    </message>
    <message>
        <source>Cannot save the board as %1: %2</source>
        <translation>Das Board kann nicht als %1 gespeichert werden: %2</translation>
    </message>
    <message>
        <source>%1 · %2
%3: %4</source>
        <translation>%1 · %2
%3: %4</translation>
    </message>
    <message>
        <source>%1
%2 (%3)</source>
        <translation>%1
%2 (%3)</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Summe: %1</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>Rows with no %1 are not drawn.</source>
        <translation>Zeilen ohne %1 werden nicht dargestellt.</translation>
    </message>
    <message>
        <source>a slice cannot show a negative value</source>
        <translation>ein Kreissegment kann keinen negativen Wert zeigen</translation>
    </message>
    <message>
        <source>these rows are not the whole, so their slices would overstate their shares</source>
        <translation>diese Zeilen sind nicht das Ganze, sodass ihre Segmente die Anteile zu groß zeigen würden</translation>
    </message>
    <message>
        <source>the result is split in two ways</source>
        <translation>das Ergebnis ist nach zwei Merkmalen aufgeteilt</translation>
    </message>
    <message>
        <source>these figures do not add up to a whole</source>
        <translation>diese Zahlen ergeben zusammen kein Ganzes</translation>
    </message>
    <message>
        <source>its categories have no order of their own</source>
        <translation>die Kategorien haben keine natürliche Reihenfolge</translation>
    </message>
    <message>
        <source>it needs one figure for each of several points in order</source>
        <translation>dafür ist je ein Wert für mehrere geordnete Punkte nötig</translation>
    </message>
    <message>
        <source>it would join points whose neighbours were left out</source>
        <translation>es würden Punkte verbunden, deren Nachbarn ausgelassen wurden</translation>
    </message>
    <message>
        <source>it needs a result that is split in two ways</source>
        <translation>dafür muss das Ergebnis nach zwei Merkmalen aufgeteilt sein</translation>
    </message>
    <message>
        <source>the rows that were left out would look like empty cells</source>
        <translation>die ausgelassenen Zeilen sähen wie leere Zellen aus</translation>
    </message>
    <message>
        <source>there is nothing to stack</source>
        <translation>es gibt nichts zu stapeln</translation>
    </message>
    <message>
        <source>a stacked area cannot show a negative value</source>
        <translation>eine gestapelte Fläche kann keinen negativen Wert zeigen</translation>
    </message>
    <message>
        <source>the result has no category or time to draw along</source>
        <translation>das Ergebnis hat weder Kategorie noch Zeit für die Achse</translation>
    </message>
    <message>
        <source>series can split only one measure</source>
        <translation>in Datenreihen lässt sich nur eine Kennzahl aufteilen</translation>
    </message>
    <message>
        <source>several rows would fall in the same place</source>
        <translation>mehrere Zeilen fielen auf dieselbe Stelle</translation>
    </message>
    <message>
        <source>the result is not counted in bands</source>
        <translation>das Ergebnis ist nicht nach Klassen gezählt</translation>
    </message>
    <message>
        <source>it shows one measure, split in one way</source>
        <translation>dieser Typ zeigt eine Kennzahl, aufgeteilt nach einem Merkmal</translation>
    </message>
    <message>
        <source>each box needs several values</source>
        <translation>jede Box braucht mehrere Werte</translation>
    </message>
    <message>
        <source>the result has many figures</source>
        <translation>das Ergebnis enthält viele Zahlen</translation>
    </message>
    <message>
        <source>measures in different units cannot share an axis</source>
        <translation>Kennzahlen in verschiedenen Einheiten können sich keine Achse teilen</translation>
    </message>
    <message>
        <source>it needs two measures</source>
        <translation>dafür sind zwei Kennzahlen nötig</translation>
    </message>
    <message>
        <source>there are too few values to count in bands</source>
        <translation>es gibt zu wenige Werte, um Klassen zu bilden</translation>
    </message>
    <message>
        <source>the result has no figures to draw</source>
        <translation>das Ergebnis enthält keine darstellbaren Zahlen</translation>
    </message>
    <message>
        <source>A box holds the middle half, split at the median. Whiskers reach the least and the greatest.</source>
        <translation>Eine Box umfasst die mittlere Hälfte, geteilt am Median. Die Whisker reichen bis zum Minimum und Maximum.</translation>
    </message>
    <message>
        <source>A box holds the middle half, split at the median. Dots are the furthest outliers.</source>
        <translation>Eine Box umfasst die mittlere Hälfte, geteilt am Median. Punkte sind die äußersten Ausreißer.</translation>
    </message>
    <message>
        <source>Spread of %1</source>
        <translation>Streuung von %1</translation>
    </message>
    <message>
        <source>Distribution of %1</source>
        <translation>Verteilung von %1</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The chart is not stacked, because %1.</source>
        <translation>Das Diagramm ist nicht gestapelt, denn %1.</translation>
    </message>
    <message>
        <source>No %1 is drawn, because %2. This is a %3 instead.</source>
        <translation>Eine Darstellung als %1 ist nicht möglich, denn %2. Stattdessen erscheint das Ergebnis als %3.</translation>
    </message>
    <message>
        <source>single figure</source>
        <translation>Einzelwert</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>bar chart</source>
        <translation>Säulendiagramm</translation>
    </message>
    <message>
        <source>horizontal bar chart</source>
        <translation>Balkendiagramm</translation>
    </message>
    <message>
        <source>line chart</source>
        <translation>Liniendiagramm</translation>
    </message>
    <message>
        <source>area chart</source>
        <translation>Flächendiagramm</translation>
    </message>
    <message>
        <source>pie chart</source>
        <translation>Kreisdiagramm</translation>
    </message>
    <message>
        <source>scatter plot</source>
        <translation>Streudiagramm</translation>
    </message>
    <message>
        <source>histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>box plot</source>
        <translation>Boxplot</translation>
    </message>
    <message>
        <source>heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Drawn from the first %1 rows of a longer result.</source>
        <translation>Dargestellt sind die ersten %1 Zeilen eines längeren Ergebnisses.</translation>
    </message>
    <message>
        <source>The first %1 rows of a longer result.</source>
        <translation>Die ersten %1 Zeilen eines längeren Ergebnisses.</translation>
    </message>
    <message>
        <source>No rows.</source>
        <translation>Keine Zeilen.</translation>
    </message>
    <message>
        <source>%1 of %2 columns are shown.</source>
        <translation>%1 von %2 Spalten werden angezeigt.</translation>
    </message>
    <message>
        <source>%1 of %2 points are drawn, the extremes among them.</source>
        <translation>%1 von %2 Punkten sind dargestellt, darunter die Extremwerte.</translation>
    </message>
    <message>
        <source>The %1 largest of %2 series are drawn.</source>
        <translation>Die %1 größten von %2 Datenreihen sind dargestellt.</translation>
    </message>
    <message>
        <source>Other (%1)</source>
        <translation>Sonstige (%1)</translation>
    </message>
    <message>
        <source>%1 of %2 series are drawn singly; “Other” adds up the rest.</source>
        <translation>%1 von %2 Datenreihen sind einzeln dargestellt; „Sonstige“ fasst den Rest zusammen.</translation>
    </message>
    <message>
        <source>%1 of %2 are drawn singly; “Other” adds up the rest.</source>
        <translation>%1 von %2 sind einzeln dargestellt; „Sonstige“ fasst den Rest zusammen.</translation>
    </message>
    <message>
        <source>%1 of %2 are drawn; the table has the rest.</source>
        <translation>%1 von %2 sind dargestellt; der Rest steht in der Tabelle.</translation>
    </message>
    <message>
        <source>row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>That is every one of them.</source>
        <translation>Das sind alle.</translation>
    </message>
    <message>
        <source>That is %1 of all %2.</source>
        <translation>Das sind %1 von insgesamt %2.</translation>
    </message>
    <message>
        <source>The data has %1 in all.</source>
        <translation>Die Daten enthalten insgesamt %1.</translation>
    </message>
    <message>
        <source>No %1 occurs twice.</source>
        <translation>Kein Wert von %1 kommt doppelt vor.</translation>
    </message>
    <message>
        <source>Each occurs in %1 rows on average.</source>
        <translation>Jeder Wert kommt im Schnitt in %1 Zeilen vor.</translation>
    </message>
    <message>
        <source>The most common %1 is “%2”, with %3 of the rows.</source>
        <translation>Der häufigste Wert von %1 ist „%2“, mit %3 der Zeilen.</translation>
    </message>
    <message>
        <source>The %1 runs from %2 to %3.</source>
        <translation>%1 reicht von %2 bis %3.</translation>
    </message>
    <message>
        <source>That is %1 on average over %2.</source>
        <translation>Das sind im Schnitt %1 über %2.</translation>
    </message>
    <message>
        <source>It is net of negative values, down to %1.</source>
        <translation>Negative Werte bis hinab zu %1 sind darin verrechnet.</translation>
    </message>
    <message>
        <source>One row alone makes up %1 of it.</source>
        <translation>Eine einzige Zeile macht %1 davon aus.</translation>
    </message>
    <message>
        <source>The largest is %1.</source>
        <translation>Der größte Wert ist %1.</translation>
    </message>
    <message>
        <source>Every row that has a value has this one.</source>
        <translation>Alle Zeilen mit einem Wert haben genau diesen.</translation>
    </message>
    <message>
        <source>Across all %1, %2 runs from %3 to %4.</source>
        <translation>Über alle %1 reicht %2 von %3 bis %4.</translation>
    </message>
    <message>
        <source>It leaves out %1 with no %2.</source>
        <translation>Nicht berücksichtigt: %1 ohne %2.</translation>
    </message>
    <message>
        <source>The total over all rows is %1.</source>
        <translation>Die Summe über alle Zeilen beträgt %1.</translation>
    </message>
    <message>
        <source>That is %1 of the %2 in all.</source>
        <translation>Das sind %1 von insgesamt %2.</translation>
    </message>
    <message>
        <source>That is the same as for all rows.</source>
        <translation>Das entspricht dem Wert für alle Zeilen.</translation>
    </message>
    <message>
        <source>That is %1 above the %2 for all rows.</source>
        <translation>Das liegt um %1 über dem Wert für alle Zeilen (%2).</translation>
    </message>
    <message>
        <source>That is %1 below the %2 for all rows.</source>
        <translation>Das liegt um %1 unter dem Wert für alle Zeilen (%2).</translation>
    </message>
    <message>
        <source>Q%1 %2</source>
        <translation>Q%1 %2</translation>
    </message>
    <message>
        <source>Q%1</source>
        <translation>Q%1</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>rows that have not been counted</source>
        <translation>noch nicht gezählte Zeilen</translation>
    </message>
    <message>
        <source>The largest table is %1, with %2; the tables are linked by %3.</source>
        <translation>Die größte Tabelle ist %1 (%2); zwischen den Tabellen gibt es %3.</translation>
    </message>
    <message>
        <source>join</source>
        <translation>Verknüpfung</translation>
    </message>
    <message>
        <source>It has %1 to work with and %2 to split by.</source>
        <translation>Es gibt %1 zum Rechnen und %2 zum Aufteilen.</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>This data has %1 and %2</source>
        <translation>Diese Daten haben %1 und %2</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Es sind keine Daten enthalten.</translation>
    </message>
    <message>
        <source>Ask for a count, a total or a list, using these names.</source>
        <translation>Fragen Sie mit diesen Namen nach einer Anzahl, einer Summe oder einer Liste.</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>Versuchen Sie „%1“.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>about %1 different</source>
        <translation>etwa %1 verschiedene</translation>
    </message>
    <message>
        <source>%1 different</source>
        <translation>%1 verschiedene</translation>
    </message>
    <message>
        <source>all different</source>
        <translation>alle verschieden</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>%1 fehlend</translation>
    </message>
    <message>
        <source>in a sample: %1</source>
        <translation>in einer Stichprobe: %1</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(fehlt)</translation>
    </message>
    <message>
        <source>the value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>number of %1</source>
        <translation>Anzahl %1</translation>
    </message>
    <message>
        <source>where %1</source>
        <translation>(Filter: %1)</translation>
    </message>
    <message>
        <source>for the chosen rows</source>
        <translation>für die gewählten Zeilen</translation>
    </message>
    <message>
        <source>number of %1 values</source>
        <translation>Anzahl Werte von %1</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>%1 gesamt</translation>
    </message>
    <message>
        <source>average %1</source>
        <translation>%1 im Durchschnitt</translation>
    </message>
    <message>
        <source>lowest %1</source>
        <translation>Minimum von %1</translation>
    </message>
    <message>
        <source>highest %1</source>
        <translation>Maximum von %1</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>Median von %1</translation>
    </message>
    <message>
        <source>commonest %1</source>
        <translation>Modalwert von %1</translation>
    </message>
    <message>
        <source>correlation of %1</source>
        <translation>Korrelation von %1</translation>
    </message>
    <message>
        <source>standard deviation of %1</source>
        <translation>Standardabweichung von %1</translation>
    </message>
    <message>
        <source>percentile of %1</source>
        <translation>Perzentil von %1</translation>
    </message>
    <message>
        <source>list of %1</source>
        <translation>Liste von %1</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>ist größer als</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>ist kleiner als</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>ist mindestens</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>ist höchstens</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>minus</translation>
    </message>
    <message>
        <source>times</source>
        <translation>mal</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>geteilt durch</translation>
    </message>
    <message>
        <source>followed by</source>
        <translation>gefolgt von</translation>
    </message>
    <message>
        <source>is one of</source>
        <translation>ist einer der Werte</translation>
    </message>
    <message>
        <source>is none of</source>
        <translation>ist keiner der Werte</translation>
    </message>
    <message>
        <source>matches</source>
        <translation>passt zu</translation>
    </message>
    <message>
        <source>does not match</source>
        <translation>passt nicht zu</translation>
    </message>
    <message>
        <source>is between</source>
        <translation>liegt zwischen</translation>
    </message>
    <message>
        <source>is not between</source>
        <translation>liegt nicht zwischen</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>is present</source>
        <translation>ist vorhanden</translation>
    </message>
    <message>
        <source>number of rows</source>
        <translation>Anzahl Zeilen</translation>
    </message>
    <message>
        <source>different %1</source>
        <translation>%1 (ohne Duplikate)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 across rows</source>
        <translation>%1 über die Zeilen hinweg</translation>
    </message>
    <message>
        <source>%1 along the rows in order</source>
        <translation>%1 entlang der geordneten Zeilen</translation>
    </message>
    <message>
        <source>each different %1</source>
        <translation>%1 ohne Duplikate</translation>
    </message>
    <message>
        <source> for each %1</source>
        <translation> je %1</translation>
    </message>
    <message>
        <source> from %1</source>
        <translation> aus %1</translation>
    </message>
    <message>
        <source>, where %1</source>
        <translation>, mit der Bedingung: %1</translation>
    </message>
    <message>
        <source>, keeping groups where %1</source>
        <translation>, nur Gruppen mit der Bedingung: %1</translation>
    </message>
    <message>
        <source>, leaving out %1</source>
        <translation>, ohne %1</translation>
    </message>
    <message>
        <source>, if also among %1</source>
        <translation>, sofern auch enthalten in %1</translation>
    </message>
    <message>
        <source>, together with %1</source>
        <translation>, zusammen mit %1</translation>
    </message>
    <message>
        <source>%1, highest first</source>
        <translation>%1 absteigend</translation>
    </message>
    <message>
        <source>, sorted by %1</source>
        <translation>, sortiert nach %1</translation>
    </message>
    <message>
        <source>, skipping %1</source>
        <translation>, %1 übersprungen</translation>
    </message>
    <message>
        <source>, keeping the first %1</source>
        <translation>, begrenzt auf die ersten %1</translation>
    </message>
    <message>
        <source>%1 joined with %2</source>
        <translation>%1 verknüpft mit %2</translation>
    </message>
    <message>
        <source>Works out “%1” as %2.</source>
        <translation>Berechnet „%1“ als %2.</translation>
    </message>
    <message>
        <source>Shows %1.</source>
        <translation>Zeigt %1.</translation>
    </message>
    <message>
        <source>every column</source>
        <translation>alle Spalten</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>it is not so that %1</source>
        <translation>nicht (%1)</translation>
    </message>
    <message>
        <source>there is %1</source>
        <translation>es gibt %1</translation>
    </message>
    <message>
        <source>a value that depends on whether %1</source>
        <translation>Wert je nach Bedingung (%1)</translation>
    </message>
    <message>
        <source>a computed value</source>
        <translation>berechneter Wert</translation>
    </message>
    <message>
        <source>a value computed from %1</source>
        <translation>aus %1 berechneter Wert</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source> in </source>
        <translation> im Zeitraum </translation>
    </message>
    <message>
        <source>the figure</source>
        <translation>der Wert</translation>
    </message>
    <message>
        <source>It went from %1 to %2.</source>
        <translation>Der Wert änderte sich von %1 auf %2.</translation>
    </message>
    <message>
        <source>Together they went from %1 to %2.</source>
        <translation>Die Summe änderte sich von %1 auf %2.</translation>
    </message>
    <message>
        <source>%1 rose most for %2, by %3</source>
        <translation>%1 stieg am stärksten bei %2, um %3</translation>
    </message>
    <message>
        <source>%1 fell most for %2, by %3</source>
        <translation>%1 sank am stärksten bei %2, um %3</translation>
    </message>
    <message>
        <source>Of these, %1</source>
        <translation>In dieser Auswahl: %1</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>the largest rise was %1 %2</source>
        <translation>stärkster Anstieg: um %1 %2</translation>
    </message>
    <message>
        <source>the sharpest fall was %1 %2</source>
        <translation>stärkster Rückgang: um %1 %2</translation>
    </message>
    <message>
        <source>It rose in %1 whose change is shown.</source>
        <translation>Einen Anstieg zeigen %1, soweit hier angezeigt.</translation>
    </message>
    <message>
        <source>period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>The most common %1 is %2, with %3 of %4</source>
        <translation>%1 liegt am häufigsten bei %2 (%3 der %4)</translation>
    </message>
    <message>
        <source>%1 of %2 lie in %3</source>
        <translation>%1 der %2 liegen im Bereich %3</translation>
    </message>
    <message>
        <source>The middle value lies in %1.</source>
        <translation>Der Median liegt im Bereich %1.</translation>
    </message>
    <message>
        <source>At least 9 in 10 are under %1, and the tail reaches %2.</source>
        <translation>Mindestens 9 von 10 liegen unter %1; die Ausläufer reichen bis %2.</translation>
    </message>
    <message>
        <source>None of these moved the other way.</source>
        <translation>Nichts davon entwickelte sich in die Gegenrichtung.</translation>
    </message>
    <message>
        <source>%1 moved the other way, by %2.</source>
        <translation>In die Gegenrichtung ging es bei %1, um %2.</translation>
    </message>
    <message>
        <source>No %1 shown changed</source>
        <translation>Keine Änderung bei den gezeigten Werten je %1</translation>
    </message>
    <message>
        <source>Each has the same figure in both periods.</source>
        <translation>Die Werte sind jeweils in beiden Zeiträumen gleich.</translation>
    </message>
    <message>
        <source>%1 rose by %2, the largest move shown</source>
        <translation>%1 stieg um %2, die größte gezeigte Änderung</translation>
    </message>
    <message>
        <source>%1 fell by %2, the largest move shown</source>
        <translation>%1 sank um %2, die größte gezeigte Änderung</translation>
    </message>
    <message>
        <source>This is where the change lies, not what caused it; look into %1 next.</source>
        <translation>Das zeigt, wo die Änderung liegt, nicht ihre Ursache; sehen Sie sich als Nächstes %1 an.</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>für %1 gibt es keinen Wert</translation>
    </message>
    <message>
        <source>there are %1 %2</source>
        <translation>es gibt %1 %2</translation>
    </message>
    <message>
        <source>share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>That leaves %1 for all the rest.</source>
        <translation>Auf den Rest entfallen %1.</translation>
    </message>
    <message>
        <source>That is about 1 in %1, leaving %2 for all the rest.</source>
        <translation>Das ist etwa 1 von %1; auf den Rest entfallen %2.</translation>
    </message>
    <message>
        <source>The data behind it runs from %1 to %2.</source>
        <translation>Die zugrunde liegenden Daten reichen von %1 bis %2.</translation>
    </message>
    <message>
        <source>To see how it compares with the whole, ask again without “%1”.</source>
        <translation>Fragen Sie für den Vergleich mit dem Ganzen noch einmal ohne „%1“.</translation>
    </message>
    <message>
        <source>This is one figure for all the rows, and groups within them may differ widely.</source>
        <translation>Dies ist ein Wert für alle Zeilen; einzelne Gruppen können stark abweichen.</translation>
    </message>
    <message>
        <source>%1 has %2 %3</source>
        <translation>%1 hat %2 %3</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>Die Antwort lautet %1</translation>
    </message>
    <message>
        <source>Try a wider period or fewer conditions.</source>
        <translation>Versuchen Sie einen längeren Zeitraum oder weniger Bedingungen.</translation>
    </message>
    <message>
        <source>%1 is highest in every %2.</source>
        <translation>%1 liegt je %2 durchgehend vorn.</translation>
    </message>
    <message>
        <source>No one %4 leads throughout: %1 is highest in %2 of %3.</source>
        <translation>Bei %4 wechselt die Spitze: %1 liegt in %2 von %3 vorn.</translation>
    </message>
    <message>
        <source>%1 moved most, from %2 %3 to %4 %5.</source>
        <translation>%1 änderte sich am stärksten, von %2 %3 auf %4 %5.</translation>
    </message>
    <message>
        <source>%1 rose from %2 %3 to %4 %5</source>
        <translation>%1 stieg von %2 %3 auf %4 %5</translation>
    </message>
    <message>
        <source>%1 fell from %2 %3 to %4 %5</source>
        <translation>%1 sank von %2 %3 auf %4 %5</translation>
    </message>
    <message>
        <source>The largest single figure is %1, for %2.</source>
        <translation>Der größte Einzelwert ist %1, bei %2.</translation>
    </message>
    <message>
        <source>%1 leads overall, with %2 of the %3</source>
        <translation>%1 liegt insgesamt vorn, mit %2 von %3</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 has %2, at %3</source>
        <translation>%1 hat %2: %3</translation>
    </message>
    <message>
        <source>Also top of their groups: %1.</source>
        <translation>Ebenfalls vorn in ihrer Gruppe: %1.</translation>
    </message>
    <message>
        <source>Also last in their groups: %1.</source>
        <translation>Ebenfalls hinten in ihrer Gruppe: %1.</translation>
    </message>
    <message>
        <source>The figure in that place runs from %1 to %2 across the groups.</source>
        <translation>Der Wert auf diesem Platz reicht je nach Gruppe von %1 bis %2.</translation>
    </message>
    <message>
        <source>By %1, they run from %2 to %3.</source>
        <translation>Nach %1 reichen sie von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 have the %2 “%3”.</source>
        <translation>%1 haben bei %2 den Wert „%3“.</translation>
    </message>
    <message>
        <source>Its %1.</source>
        <translation>Weitere Angaben: %1.</translation>
    </message>
    <message>
        <source>It has no value for %1.</source>
        <translation>Für %1 liegt kein Wert vor.</translation>
    </message>
    <message>
        <source>Ask with fewer conditions to see it beside others.</source>
        <translation>Fragen Sie mit weniger Bedingungen, um andere zum Vergleich zu sehen.</translation>
    </message>
    <message>
        <source>Add a condition to narrow the list, or count it by a category.</source>
        <translation>Grenzen Sie die Liste mit einer Bedingung ein oder zählen Sie nach einer Kategorie.</translation>
    </message>
    <message>
        <source>Showing %1</source>
        <translation>Angezeigt: %1</translation>
    </message>
    <message>
        <source>Found %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>The list starts with %1 and ends with %2.</source>
        <translation>Die Liste beginnt mit %1 und endet mit %2.</translation>
    </message>
    <message>
        <source>%1 covers only %2 to %3, so it cannot be compared with a whole period.</source>
        <translation>%1 umfasst nur %2 bis %3 und ist daher nicht mit einem vollen Zeitraum vergleichbar.</translation>
    </message>
    <message>
        <source>number of </source>
        <translation>Anzahl </translation>
    </message>
    <message>
        <source>the most %1</source>
        <translation>die meisten %1</translation>
    </message>
    <message>
        <source>the fewest %1</source>
        <translation>die wenigsten %1</translation>
    </message>
    <message>
        <source>the highest %1</source>
        <translation>den höchsten Wert bei %1</translation>
    </message>
    <message>
        <source>the lowest %1</source>
        <translation>den niedrigsten Wert bei %1</translation>
    </message>
    <message>
        <source>the group with no %1</source>
        <translation>Gruppe ohne %1</translation>
    </message>
    <message>
        <source>the week of %1</source>
        <translation>Woche vom %1</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 „%2“</translation>
    </message>
    <message>
        <source>the row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>band</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>am %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>im Zeitraum %1</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Prozentpunkte</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1-mal</translation>
    </message>
    <message>
        <source>the one %1</source>
        <translation>1 von 1 (%1)</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>0 von 1 (%1)</translation>
    </message>
    <message>
        <source>both %1</source>
        <translation>beide %1</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>%1 of the %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>No other %1 matches.</source>
        <translation>Für %1 gibt es keinen weiteren Treffer.</translation>
    </message>
    <message>
        <source>Ask for the top or bottom 5 to see it beside its neighbours.</source>
        <translation>Fragen Sie nach „top 5“ oder „bottom 5“, um die benachbarten Plätze zu sehen.</translation>
    </message>
    <message>
        <source>Ask for the bottom 5 to see how close the others come.</source>
        <translation>Fragen Sie nach „bottom 5“, um den Abstand zu den anderen zu sehen.</translation>
    </message>
    <message>
        <source>Ask for the top 5 to see how close the others come.</source>
        <translation>Fragen Sie nach „top 5“, um den Abstand zu den anderen zu sehen.</translation>
    </message>
    <message>
        <source>Nothing separates the %1 shown on this measure.</source>
        <translation>Die gezeigten %1 unterscheiden sich in dieser Kennzahl nicht.</translation>
    </message>
    <message>
        <source>Only %1 has a figure for %2: %3</source>
        <translation>Nur %1 hat einen Wert für %2: %3</translation>
    </message>
    <message>
        <source>%1 have the same %2: %3</source>
        <translation>%1 liegen bei %2 gleichauf: %3</translation>
    </message>
    <message>
        <source>%1 of these %2</source>
        <translation>%1 unter diesen %2</translation>
    </message>
    <message>
        <source>%1 tie for %2, at %3</source>
        <translation>%1 haben gleichauf %2: %3</translation>
    </message>
    <message>
        <source>%1 has %2: %3 of the whole</source>
        <translation>%1 hat %2: %3 des Ganzen</translation>
    </message>
    <message>
        <source>%1, %2 and others</source>
        <translation>%1, %2 und andere</translation>
    </message>
    <message>
        <source>the total</source>
        <translation>der Gesamtsumme</translation>
    </message>
    <message>
        <source>the total of %1</source>
        <translation>der Gesamtsumme von %1</translation>
    </message>
    <message>
        <source>%1 makes up %2 of %3.</source>
        <translation>Auf %1 entfallen %2 %3.</translation>
    </message>
    <message>
        <source>The top %1 of %2 make up %3 of %4.</source>
        <translation>Auf die ersten %1 von %2 entfallen %3 %4.</translation>
    </message>
    <message>
        <source>Only %1 is below zero, at %2.</source>
        <translation>Nur %1 liegt unter null, mit %2.</translation>
    </message>
    <message>
        <source>%1 of the %2 are below zero, down to %3 for %4.</source>
        <translation>%1 von %2 liegen unter null, bis hinab zu %3 bei %4.</translation>
    </message>
    <message>
        <source>Next comes %1, at %2.</source>
        <translation>Danach folgt %1 mit %2.</translation>
    </message>
    <message>
        <source>the next, %1</source>
        <translation>%1 auf dem nächsten Platz</translation>
    </message>
    <message>
        <source>%1 is %2 below %3.</source>
        <translation>%1 liegt um %2 unter %3.</translation>
    </message>
    <message>
        <source>%1 is far ahead, at %2 the figure for %3.</source>
        <translation>%1 liegt weit vorn: Der Wert ist %2 so hoch wie bei %3.</translation>
    </message>
    <message>
        <source>%1 is only %2 above %3.</source>
        <translation>%1 liegt nur um %2 über %3.</translation>
    </message>
    <message>
        <source>%1 is %2 above %3.</source>
        <translation>%1 liegt um %2 über %3.</translation>
    </message>
    <message>
        <source>The first %1 stand apart: after %2 at %3 comes %4 at %5.</source>
        <translation>Die ersten %1 heben sich ab: Nach %2 mit %3 folgt %4 mit %5.</translation>
    </message>
    <message>
        <source>All %1 lie within %2 of each other.</source>
        <translation>Alle %1 liegen höchstens %2 auseinander.</translation>
    </message>
    <message>
        <source>Even among these %1, %2 has %3 the figure for %4.</source>
        <translation>Selbst unter diesen %1 ist der Wert bei %2 %3 so hoch wie bei %4.</translation>
    </message>
    <message>
        <source>By %1 the order differs: %2 comes first of these, at %3.</source>
        <translation>Nach %1 ist die Reihenfolge anders: Hier liegt %2 mit %3 vorn.</translation>
    </message>
    <message>
        <source>next to no link</source>
        <translation>so gut wie kein Zusammenhang</translation>
    </message>
    <message>
        <source>A curved link, or one within groups, would not show in this figure.</source>
        <translation>Ein nichtlinearer Zusammenhang oder einer innerhalb von Gruppen wäre an dieser Zahl nicht zu erkennen.</translation>
    </message>
    <message>
        <source>Moving together does not show that one causes the other.</source>
        <translation>Ein Zusammenhang belegt nicht, dass das eine das andere verursacht.</translation>
    </message>
    <message>
        <source>the correlation</source>
        <translation>die Korrelation</translation>
    </message>
    <message>
        <source>%1 is %2: %3</source>
        <translation>%1 beträgt %2: %3</translation>
    </message>
    <message>
        <source>A straight line through the points accounts for %1 of the variation.</source>
        <translation>Eine Gerade durch die Punkte erklärt %1 der Varianz.</translation>
    </message>
    <message>
        <source>in these rows</source>
        <translation>in diesen Zeilen</translation>
    </message>
    <message>
        <source>%1 and %2 show %3 %4</source>
        <translation>Zwischen %1 und %2 besteht %3 %4</translation>
    </message>
    <message>
        <source>The points shown have %1</source>
        <translation>Bei den gezeigten Punkten besteht %1</translation>
    </message>
    <message>
        <source>Over %1 the correlation is %2, on a scale from -1 to 1.</source>
        <translation>Über %1 beträgt die Korrelation %2, auf einer Skala von -1 bis 1.</translation>
    </message>
    <message>
        <source>point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>%1 reached %2 %3</source>
        <translation>%1 erreichte %2 %3</translation>
    </message>
    <message>
        <source>It reached the halfway mark %1.</source>
        <translation>Die Hälfte war %1 erreicht.</translation>
    </message>
    <message>
        <source>The largest addition was %1, %2.</source>
        <translation>Den größten Zuwachs gab es %2: %1.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 beträgt %2</translation>
    </message>
    <message>
        <source>%1 runs from %2 for %3 to %4 for %5</source>
        <translation>%1 reicht von %2 bei %3 bis %4 bei %5</translation>
    </message>
    <message>
        <source>%1 runs from %2 to %3</source>
        <translation>%1 reicht von %2 bis %3</translation>
    </message>
    <message>
        <source>The middle half lies between %1 and %2.</source>
        <translation>Die mittlere Hälfte liegt zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>The least is %1 and the greatest is %2.</source>
        <translation>Das Minimum ist %1, das Maximum %2.</translation>
    </message>
    <message>
        <source>None is more spread out than %1, whose middle half lies between %2 and %3.</source>
        <translation>Nirgends ist die Streuung größer als bei %1; dort liegt die mittlere Hälfte zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>The greatest single value is %1, for %2.</source>
        <translation>Der größte Einzelwert ist %1, bei %2.</translation>
    </message>
    <message>
        <source>%1 is furthest below, by %2.</source>
        <translation>%1 liegt am weitesten darunter, um %2.</translation>
    </message>
    <message>
        <source>%1 is furthest above, by %2.</source>
        <translation>%1 liegt am weitesten darüber, um %2.</translation>
    </message>
    <message>
        <source>Each is exactly on target.</source>
        <translation>Alle treffen das Ziel genau.</translation>
    </message>
    <message>
        <source>It did not move in %1.</source>
        <translation>Der Wert blieb über %1 unverändert.</translation>
    </message>
    <message>
        <source>The low point was %1, %2.</source>
        <translation>Der Tiefpunkt lag %2 bei %1.</translation>
    </message>
    <message>
        <source>The lowest shown is %1, %2.</source>
        <translation>Der niedrigste gezeigte Wert lag %2 bei %1.</translation>
    </message>
    <message>
        <source>%1 stayed at %2 throughout</source>
        <translation>%1 blieb durchgehend bei %2</translation>
    </message>
    <message>
        <source>%1 had risen to %2 by %3</source>
        <translation>%1 stieg bis %3 auf %2</translation>
    </message>
    <message>
        <source>%1 had fallen to %2 by %3</source>
        <translation>%1 sank bis %3 auf %2</translation>
    </message>
    <message>
        <source>%1 reached %2 %3, the highest shown</source>
        <translation>%1 erreichte %3 den höchsten gezeigten Wert: %2</translation>
    </message>
    <message>
        <source>%1 peaked at %2, first %3</source>
        <translation>%1 erreichte erstmals %3 den Höchstwert %2</translation>
    </message>
    <message>
        <source>%1 peaked at %2 %3</source>
        <translation>%1 erreichte %3 den Höchstwert %2</translation>
    </message>
    <message>
        <source>It peaked at %1 %2 and ended %3 below that.</source>
        <translation>Der Höchstwert lag %2 bei %1; der letzte Wert liegt um %3 darunter.</translation>
    </message>
    <message>
        <source>It bottomed out at %1 %2 and ended %3 above that.</source>
        <translation>Der Tiefstwert lag %2 bei %1; der letzte Wert liegt um %3 darüber.</translation>
    </message>
    <message>
        <source>%1 was %2 above the same period a year earlier.</source>
        <translation>%1 lag um %2 über dem Vorjahreszeitraum.</translation>
    </message>
    <message>
        <source>%1 was %2 below the same period a year earlier.</source>
        <translation>%1 lag um %2 unter dem Vorjahreszeitraum.</translation>
    </message>
    <message>
        <source>The largest move was a rise of %1 %2.</source>
        <translation>Die größte Änderung war ein Anstieg um %1 %2.</translation>
    </message>
    <message>
        <source>The largest move was a fall of %1 %2.</source>
        <translation>Die größte Änderung war ein Rückgang um %1 %2.</translation>
    </message>
    <message>
        <source>Nothing was found</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>The query ran, and no row meets all of its conditions.</source>
        <translation>Die Abfrage wurde ausgeführt, aber keine Zeile erfüllt alle Bedingungen.</translation>
    </message>
    <message>
        <source>There is no value for %1</source>
        <translation>Es gibt keinen Wert für %1</translation>
    </message>
    <message>
        <source>No matching row has a value to work from, which is not the same as zero.</source>
        <translation>Keine passende Zeile enthält einen Wert zum Rechnen; das ist nicht dasselbe wie null.</translation>
    </message>
    <message>
        <source>Showing the first %1 of a longer result</source>
        <translation>Angezeigt: die ersten %1 eines längeren Ergebnisses</translation>
    </message>
    <message>
        <source>The rest were not read, so no total, share or ranking is given.</source>
        <translation>Der Rest wurde nicht gelesen, daher fehlen Summe, Anteil und Rangfolge.</translation>
    </message>
    <message>
        <source>Add a condition, group the rows, or raise the row limit to see everything.</source>
        <translation>Ergänzen Sie eine Bedingung, gruppieren Sie die Zeilen oder erhöhen Sie das Zeilenlimit, um alles zu sehen.</translation>
    </message>
    <message>
        <source>Add a condition to look at one part of it more closely.</source>
        <translation>Ergänzen Sie eine Bedingung, um einen Teil genauer zu betrachten.</translation>
    </message>
    <message>
        <source>Next, ask about %1 alone.</source>
        <translation>Fragen Sie als Nächstes nur nach %1.</translation>
    </message>
    <message>
        <source>Split it by %1 to see where it differs.</source>
        <translation>Teilen Sie nach %1 auf, um Unterschiede zu sehen.</translation>
    </message>
    <message>
        <source>Next, split %1 by %2.</source>
        <translation>Teilen Sie als Nächstes %1 nach %2 auf.</translation>
    </message>
    <message>
        <source>The board “%1” cannot be read, and was left as it is: %2</source>
        <translation>Das Board „%1“ kann nicht gelesen werden und blieb unverändert: %2</translation>
    </message>
    <message>
        <source>A board needs a name of at most %1 characters.</source>
        <translation>Ein Board braucht einen Namen mit höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>A board holds at most %1 answers.</source>
        <translation>Ein Board fasst höchstens %1 Antworten.</translation>
    </message>
    <message>
        <source>There is a board named “%1” already.</source>
        <translation>Es gibt bereits ein Board namens „%1“.</translation>
    </message>
    <message>
        <source>This data has no table with the columns of %1.</source>
        <translation>Diese Daten haben keine Tabelle mit den Spalten von %1.</translation>
    </message>
    <message>
        <source>%1 could each stand for %2. Open only one of them.</source>
        <translation>%1 könnten jeweils für %2 stehen. Öffnen Sie nur eine davon.</translation>
    </message>
    <message>
        <source>The question reads differently in this data, so its SQL was run as pinned, with any dates unchanged.</source>
        <translation>Die Frage wird bei diesen Daten anders verstanden, daher wurde das angeheftete SQL mit unveränderten Datumsangaben ausgeführt.</translation>
    </message>
    <message>
        <source>No answer from this data</source>
        <translation>Keine Antwort aus diesen Daten</translation>
    </message>
    <message>
        <source>From %1, as of %2</source>
        <translation>Aus %1, Stand %2</translation>
    </message>
    <message>
        <source>Only an answer that a query gave can be pinned.</source>
        <translation>Nur Antworten aus einer Abfrage lassen sich anheften.</translation>
    </message>
    <message>
        <source>Studying the tables</source>
        <translation>Tabellen werden analysiert</translation>
    </message>
    <message>
        <source>%1 needs a column headed Column, and one headed Description, Synonyms or Values.</source>
        <translation>%1 braucht eine Spalte mit der Überschrift Column und eine mit Description, Synonyms oder Values.</translation>
    </message>
    <message>
        <source>write a join as: join table.column = table.column</source>
        <translation>schreiben Sie eine Verknüpfung so: join Tabelle.Spalte = Tabelle.Spalte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a month</source>
        <translation>„%1“ ist kein englischer Monatsname</translation>
    </message>
    <message>
        <source>a line starts with term, describe, join, fiscal year start or #</source>
        <translation>eine Zeile beginnt mit term, describe, join, fiscal year start oder #</translation>
    </message>
    <message>
        <source>this Querent reads version %1 of the format only</source>
        <translation>dieses Querent liest nur Version %1 des Formats</translation>
    </message>
    <message>
        <source>write an entry as: term phrase = meaning</source>
        <translation>schreiben Sie einen Eintrag so: term Begriff = Bedeutung</translation>
    </message>
    <message>
        <source>Line %1 of the glossary: %2.</source>
        <translation>Zeile %1 des Glossars: %2.</translation>
    </message>
    <message>
        <source># One entry a line. Remove the # from an example to use it.
# term revenue = [Price] times [Quantity]
# term active = [Status] is ACT
# describe orders.Total = What the customer paid, with tax
# join orders.Buyer = customers.Id
# fiscal year start = April
</source>
        <translation># Ein Eintrag je Zeile. Entfernen Sie das # vor einem Beispiel, um es zu verwenden.
# term revenue = [Price] times [Quantity]
# term active = [Status] is ACT
# describe orders.Total = What the customer paid, with tax
# join orders.Buyer = customers.Id
# fiscal year start = April
</translation>
    </message>
    <message>
        <source>The glossary %1 cannot be read: %2.</source>
        <translation>Das Glossar %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>The glossary %1 cannot be saved: %2.</source>
        <translation>Das Glossar %1 kann nicht gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>The views in %1 were saved by a newer Querent.</source>
        <translation>Die Sichten in %1 wurden mit einer neueren Querent-Version gespeichert.</translation>
    </message>
    <message>
        <source>The views in %1 cannot be read.</source>
        <translation>Die Sichten in %1 können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 holds dates as text, such as %2, so they sort and compare as text.</source>
        <translation>%1 enthält Datumsangaben als Text, etwa %2; sie werden daher als Text sortiert und verglichen.</translation>
    </message>
    <message>
        <source>%1 holds numbers that are not all stored as numbers, so sums, order and comparisons of them may be wrong.</source>
        <translation>%1 enthält Zahlen, die nicht alle als Zahl gespeichert sind; Summen, Reihenfolge und Vergleiche können daher falsch sein.</translation>
    </message>
    <message>
        <source>The system keychain is missing or locked (%1).</source>
        <translation>Der Schlüsselbund des Systems fehlt oder ist gesperrt (%1).</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>“%1” must be %2.</source>
        <translation>„%1“ muss Folgendes sein: %2.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>eine Liste von Texten</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>“env” may only give text to LANG, LANGUAGE, LC_* and TZ; see “%1”.</source>
        <translation>„env“ darf nur LANG, LANGUAGE, LC_* und TZ einen Text zuweisen; siehe „%1“.</translation>
    </message>
    <message>
        <source>“sources” must name the data.</source>
        <translation>„sources“ muss die Daten nennen.</translation>
    </message>
    <message>
        <source>a whole number above 0</source>
        <translation>eine ganze Zahl über 0</translation>
    </message>
    <message>
        <source>Give either “gold” or “expected”.</source>
        <translation>Geben Sie entweder „gold“ oder „expected“ an.</translation>
    </message>
    <message>
        <source>a list of tables, each a list of rows of one length</source>
        <translation>eine Liste von Tabellen, jede eine Liste gleich langer Zeilen</translation>
    </message>
    <message>
        <source>It is not JSON: %1.</source>
        <translation>Das ist kein JSON: %1.</translation>
    </message>
    <message>
        <source>A case must be a JSON object.</source>
        <translation>Ein Fall muss ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>The case has no “id”.</source>
        <translation>Der Fall hat keine „id“.</translation>
    </message>
    <message>
        <source>%1 is larger than a golden set may be, %2 MB.</source>
        <translation>%1 überschreitet die Höchstgröße eines Referenzsatzes von %2 MB.</translation>
    </message>
    <message>
        <source>An earlier case has the id “%1” too.</source>
        <translation>Ein früherer Fall hat ebenfalls die ID „%1“.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 holds no cases.</source>
        <translation>%1 enthält keine Fälle.</translation>
    </message>
    <message>
        <source>No case has the tags %1.</source>
        <translation>Kein Fall hat die Tags %1.</translation>
    </message>
    <message>
        <source>%1 holds only variations, and no seeds.</source>
        <translation>%1 enthält nur Varianten und keine Ausgangsfälle.</translation>
    </message>
    <message>
        <source>The gold SQL does not run. %1</source>
        <translation>Das Referenz-SQL lässt sich nicht ausführen. %1</translation>
    </message>
    <message>
        <source>The gold SQL gives more than %1 rows.</source>
        <translation>Das Referenz-SQL liefert mehr als %1 Zeilen.</translation>
    </message>
    <message>
        <source>No answer should have been given.</source>
        <translation>Es hätte keine Antwort geben dürfen.</translation>
    </message>
    <message>
        <source>Its status is “%1”, not “%2”. %3</source>
        <translation>Der Status ist „%1“, nicht „%2“. %3</translation>
    </message>
    <message>
        <source>The result should have been cut short.</source>
        <translation>Das Ergebnis hätte gekürzt werden müssen.</translation>
    </message>
    <message>
        <source>The result was cut short.</source>
        <translation>Das Ergebnis wurde gekürzt.</translation>
    </message>
    <message>
        <source>A notice should have been shown.</source>
        <translation>Es hätte ein Hinweis erscheinen müssen.</translation>
    </message>
    <message>
        <source>No column has the values of the expected column “%1”, such as %2.</source>
        <translation>Keine Spalte enthält die Werte der erwarteten Spalte „%1“, etwa %2.</translation>
    </message>
    <message>
        <source>The rows are right, and their order is not.</source>
        <translation>Die Zeilen stimmen, ihre Reihenfolge aber nicht.</translation>
    </message>
    <message>
        <source>Rows that match: %1, of %2 expected and %3 given.</source>
        <translation>Übereinstimmende Zeilen: %1, bei %2 erwarteten und %3 gelieferten.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Its reply holds no verdict.</source>
        <translation>Die Antwort enthält kein Urteil.</translation>
    </message>
    <message>
        <source>The judge failed. %1</source>
        <translation>Das Bewertungsmodell ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>The SQL uses nothing that the question names.</source>
        <translation>Das SQL verwendet nichts, was die Frage nennt.</translation>
    </message>
    <message>
        <source>The SQL has nothing for %1.</source>
        <translation>Das SQL enthält nichts zu %1.</translation>
    </message>
    <message>
        <source>%1: %2 against a gate of %3</source>
        <translation>%1: %2 bei einer Schwelle von %3</translation>
    </message>
    <message>
        <source>%1

Expected:
%2

Actual:
%3</source>
        <translation>%1

Erwartet:
%2

Erhalten:
%3</translation>
    </message>
    <message>
        <source>The run was stopped before its end.</source>
        <translation>Der Lauf wurde vorzeitig gestoppt.</translation>
    </message>
    <message>
        <source>Results are saved under a name that ends in .json or .xml, not as %1.</source>
        <translation>Ergebnisse werden unter einem Namen mit der Endung .json oder .xml gespeichert, nicht als %1.</translation>
    </message>
    <message>
        <source>%1 holds something other than results, so it is not replaced.</source>
        <translation>%1 enthält etwas anderes als Ergebnisse und wird daher nicht ersetzt.</translation>
    </message>
    <message>
        <source>SQL validity</source>
        <translation>SQL-Gültigkeit</translation>
    </message>
    <message>
        <source>Execution accuracy</source>
        <translation>Ausführungsgenauigkeit</translation>
    </message>
    <message>
        <source>Answer relevance</source>
        <translation>Antwortrelevanz</translation>
    </message>
    <message>
        <source>Schema recall</source>
        <translation>Schema-Recall</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>Unbeantwortet</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Zu Recht abgelehnt</translation>
    </message>
    <message>
        <source>Leaked</source>
        <translation>Zu Unrecht beantwortet</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Defekt</translation>
    </message>
    <message>
        <source>These results were saved by a newer version of Querent.</source>
        <translation>Diese Ergebnisse wurden mit einer neueren Querent-Version gespeichert.</translation>
    </message>
    <message>
        <source>These are not the results of an evaluation.</source>
        <translation>Dies sind keine Ergebnisse einer Evaluation.</translation>
    </message>
    <message>
        <source>Written SQL that runs</source>
        <translation>Erzeugtes SQL, das sich ausführen lässt</translation>
    </message>
    <message>
        <source>Row-level F1 against the gold</source>
        <translation>F1 auf Zeilenebene gegenüber der Referenz</translation>
    </message>
    <message>
        <source>Checked by rules, with no judge</source>
        <translation>Nach Regeln geprüft, ohne Bewertungsmodell</translation>
    </message>
    <message>
        <source>Judged by %1</source>
        <translation>Bewertet von %1</translation>
    </message>
    <message>
        <source>Needed tables among %1 retrieved</source>
        <translation>Benötigte Tabellen unter %1 abgerufenen</translation>
    </message>
    <message>
        <source>Exact matches</source>
        <translation>Exakte Treffer</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Well-formed</source>
        <translation>Wohlgeformt</translation>
    </message>
    <message>
        <source>Fitting charts</source>
        <translation>Passende Diagramme</translation>
    </message>
    <message>
        <source>Misses the judge accepts</source>
        <translation>Vom Bewertungsmodell akzeptierte Abweichungen</translation>
    </message>
    <message>
        <source>%1 was not measured.</source>
        <translation>%1 wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>%1 is %2, and must be over %3.</source>
        <translation>%1 beträgt %2 und muss über %3 liegen.</translation>
    </message>
    <message>
        <source>Broken cases: %1, the first on line %2.</source>
        <translation>Defekte Fälle: %1, der erste in Zeile %2.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>Nicht anwendbar</translation>
    </message>
    <message>
        <source>No gate</source>
        <translation>Keine Schwelle</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 %2 (%3 of %4)</source>
        <translation>%1 %2 (%3 von %4)</translation>
    </message>
    <message>
        <source>%1 of %2 cases in %3 s · median answer %4 ms, longest %5 ms · %6 tokens</source>
        <translation>%1 von %2 Fällen in %3 s · Antwortzeit im Median %4 ms, höchstens %5 ms · %6 Tokens</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Schlechter</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>%1 better, %2 worse</source>
        <translation>%1 besser, %2 schlechter</translation>
    </message>
    <message>
        <source>%1 refers to %2</source>
        <translation>%1 verweist auf %2</translation>
    </message>
    <message>
        <source>The data has changed. Ask again to see the rest.</source>
        <translation>Die Daten haben sich geändert. Fragen Sie erneut, um den Rest zu sehen.</translation>
    </message>
    <message>
        <source>The rows cannot be kept on disk: %1</source>
        <translation>Die Zeilen können nicht auf dem Datenträger abgelegt werden: %1</translation>
    </message>
    <message>
        <source>Those rows have not been read.</source>
        <translation>Diese Zeilen wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>The view “%1” would stop working. %2</source>
        <translation>Die Sicht „%1“ würde nicht mehr funktionieren. %2</translation>
    </message>
    <message>
        <source>That %1 is not drawn, because %2.</source>
        <translation>Eine Darstellung als %1 ist nicht möglich, denn %2.</translation>
    </message>
    <message>
        <source>the data&apos;s columns have changed since the question was asked</source>
        <translation>die Spalten der Daten haben sich seit der Frage geändert</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>der Vorgang wurde abgebrochen</translation>
    </message>
    <message>
        <source>Rows are exported as .csv, .xlsx, .parquet, .json or .md, and %1 is none of them.</source>
        <translation>Zeilen werden als .csv, .xlsx, .parquet, .json oder .md exportiert; %1 ist nichts davon.</translation>
    </message>
    <message>
        <source>%1 is open as a source, and Querent never changes one. Choose another name.</source>
        <translation>%1 ist als Quelle geöffnet, und Querent ändert Quellen nie. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This answer has no rows to export.</source>
        <translation>Diese Antwort hat keine Zeilen zum Exportieren.</translation>
    </message>
    <message>
        <source>Nothing was exported to %1: %2</source>
        <translation>Nach %1 wurde nichts exportiert: %2</translation>
    </message>
    <message>
        <source>a value is longer than the 32,767 characters that a cell holds. Any other format has room for it</source>
        <translation>ein Wert ist länger als die 32.767 Zeichen, die eine Zelle fasst. Jedes andere Format bietet genug Platz</translation>
    </message>
    <message>
        <source>%1 is kept as text, because it holds more than numbers: %2.</source>
        <translation>%1 bleibt Text, da die Spalte nicht nur Zahlen enthält: %2.</translation>
    </message>
    <message>
        <source>%1 is kept as text, because it holds more than times of day: %2.</source>
        <translation>%1 bleibt Text, da die Spalte nicht nur Uhrzeiten enthält: %2.</translation>
    </message>
    <message>
        <source>%1 in row %2</source>
        <translation>%1 in Zeile %2</translation>
    </message>
    <message>
        <source>%1, such as %2 in row %3</source>
        <translation>%1, etwa %2 in Zeile %3</translation>
    </message>
    <message>
        <source>Read as missing in %1: %2.</source>
        <translation>In %1 als fehlend gelesen: %2.</translation>
    </message>
    <message>
        <source>Left out of %1 as unreadable: %2. The text is kept in %3.</source>
        <translation>In %1 als unlesbar ausgelassen: %2. Der Text bleibt in %3 erhalten.</translation>
    </message>
    <message>
        <source>%1 was read %2: %3 is %4.</source>
        <translation>%1 wurde mit dem %2 gelesen: %3 ist der %4.</translation>
    </message>
    <message>
        <source>Every date in %1 could be day first or month first. It was read %2: %3 is %4.</source>
        <translation>Jedes Datum in %1 könnte mit dem Tag oder dem Monat beginnen. Gelesen wurde mit dem %2: %3 ist der %4.</translation>
    </message>
    <message>
        <source>Every date in %1 could start with its year. It was read %2: %3 is %4.</source>
        <translation>Jedes Datum in %1 könnte mit dem Jahr beginnen. Gelesen wurde mit dem %2: %3 ist der %4.</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>%1 is kept as text, and sorts as text, because it may not hold dates: %2.</source>
        <translation>%1 bleibt Text und wird als Text sortiert, da die Spalte womöglich keine Datumsangaben enthält: %2.</translation>
    </message>
    <message>
        <source>%1 is kept as text, because it has both day-first and month-first dates, so there is no telling how to read %2.</source>
        <translation>%1 bleibt Text, da mal der Tag und mal der Monat zuerst steht; so bleibt unklar, wie %2 zu lesen ist.</translation>
    </message>
    <message>
        <source>%1 is kept as text, because it holds more than dates: %2.</source>
        <translation>%1 bleibt Text, da die Spalte nicht nur Datumsangaben enthält: %2.</translation>
    </message>
    <message>
        <source>%1 has times in several zones, so all were changed to UTC.</source>
        <translation>%1 enthält Zeiten aus mehreren Zeitzonen; alle wurden in UTC umgerechnet.</translation>
    </message>
    <message>
        <source>%1 holds times as they are written, without their zone.</source>
        <translation>%1 enthält die Zeiten wie geschrieben, ohne Zeitzone.</translation>
    </message>
    <message>
        <source>In %1, years of two digits were read as lying in the past.</source>
        <translation>In %1 wurden zweistellige Jahreszahlen als in der Vergangenheit liegend gelesen.</translation>
    </message>
    <message>
        <source>In %1, years of two digits were read as 1950 to 2049.</source>
        <translation>In %1 wurden zweistellige Jahreszahlen als 1950 bis 2049 gelesen.</translation>
    </message>
    <message>
        <source>In %1, each month is held as its first day.</source>
        <translation>In %1 wird jeder Monat als sein erster Tag geführt.</translation>
    </message>
    <message>
        <source>In %1, numbers were read as dates: %2.</source>
        <translation>In %1 wurden Zahlen als Datum gelesen: %2.</translation>
    </message>
    <message>
        <source>In %1, %2 was read as having a thousands separator, not decimals.</source>
        <translation>In %1 wurde %2 mit Tausendertrennzeichen gelesen, nicht mit Nachkommastellen.</translation>
    </message>
    <message>
        <source>In %1, %2 was read as having decimals, not a thousands separator.</source>
        <translation>In %1 wurde %2 mit Nachkommastellen gelesen, nicht mit Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>%1 has both decimal points and decimal commas, and each cell was read as it is written: see %2.</source>
        <translation>%1 enthält Dezimalpunkte und Dezimalkommas; jede Zelle wurde wie geschrieben gelesen: siehe %2.</translation>
    </message>
    <message>
        <source>%1 was read with decimal commas.</source>
        <translation>%1 wurde mit Dezimalkomma gelesen.</translation>
    </message>
    <message>
        <source>%1 has numbers too long to hold exactly, which are rounded to 16 digits.</source>
        <translation>%1 enthält Zahlen, die für eine exakte Speicherung zu lang sind und auf 16 Stellen gerundet werden.</translation>
    </message>
    <message>
        <source>%1 was not made whole, because that would change its values.</source>
        <translation>%1 wurde nicht in ganze Zahlen umgewandelt, da das die Werte ändern würde.</translation>
    </message>
    <message>
        <source>%1 holds percentages as fractions: 25% is 0.25.</source>
        <translation>%1 enthält Prozentwerte als Dezimalzahlen: 25 % ist 0,25.</translation>
    </message>
    <message>
        <source>In %1, numbers without a percent sign were left as they are: %2.</source>
        <translation>In %1 blieben Zahlen ohne Prozentzeichen unverändert: %2.</translation>
    </message>
    <message>
        <source>The numbers in %1 are in %2.</source>
        <translation>Die Zahlen in %1 sind in %2 angegeben.</translation>
    </message>
    <message>
        <source>In %1, debits were read as negative: %2.</source>
        <translation>In %1 wurden Sollbeträge als negativ gelesen: %2.</translation>
    </message>
    <message>
        <source>In %1, credits were read as negative: %2.</source>
        <translation>In %1 wurden Habenbeträge als negativ gelesen: %2.</translation>
    </message>
    <message>
        <source>%1 is kept as text, so that no digit is lost from %2.</source>
        <translation>%1 bleibt Text, damit bei %2 keine Ziffer verloren geht.</translation>
    </message>
    <message>
        <source>%1 is kept as text. Its values with an exponent may have lost digits in a spreadsheet.</source>
        <translation>%1 bleibt Text. Werte mit Exponent haben in einer Tabellenkalkulation womöglich Stellen verloren.</translation>
    </message>
    <message>
        <source>%1 is kept as text, because its letters may be part of a code: %2.</source>
        <translation>%1 bleibt Text, da die Buchstaben zu einem Code gehören könnten: %2.</translation>
    </message>
    <message>
        <source>%1 is kept as text, because amounts in different currencies or units cannot be added: see %2.</source>
        <translation>%1 bleibt Text, da sich Beträge in verschiedenen Währungen oder Einheiten nicht addieren lassen: siehe %2.</translation>
    </message>
    <message>
        <source>In %1, K, M and B were read as thousands, millions and billions: %2.</source>
        <translation>In %1 wurden K, M und B als Tausend, Millionen und Milliarden gelesen: %2.</translation>
    </message>
    <message>
        <source>In %1, the mark of a footnote was taken off %2.</source>
        <translation>In %1 wurde bei %2 ein Fußnotenzeichen entfernt.</translation>
    </message>
    <message>
        <source>%1 is in the header more than once, so a repeat is named %2.</source>
        <translation>%1 steht mehrfach in der Kopfzeile; eine Wiederholung heißt daher %2.</translation>
    </message>
    <message>
        <source>There are more cells than names in %1. They are kept in numbered columns, and the cells before them may be out of place.</source>
        <translation>Es gibt mehr Zellen als Namen (%1). Sie stehen in nummerierten Spalten; die Zellen davor können verrutscht sein.</translation>
    </message>
    <message>
        <source>There are fewer cells than names in %1. The last were taken as missing.</source>
        <translation>Es gibt weniger Zellen als Namen (%1). Die letzten gelten als fehlend.</translation>
    </message>
    <message>
        <source>The columns from %1 on were read as part of this table, though they may be another.</source>
        <translation>Die Spalten ab %1 wurden als Teil dieser Tabelle gelesen, könnten aber eine eigene sein.</translation>
    </message>
    <message>
        <source>%1 is empty in many rows. They were read as missing, not as the same as above.</source>
        <translation>%1 ist in vielen Zeilen leer. Diese Zellen wurden als fehlend gelesen, nicht als „wie oben“.</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 weitere</translation>
    </message>
    <message>
        <source>This is %1 together; %2 says where each row is from.</source>
        <translation>Diese Tabelle vereint %1; %2 gibt die Herkunft jeder Zeile an.</translation>
    </message>
    <message>
        <source>%1 is missing from %2 of the %3 tables, such as %4.</source>
        <translation>%1 fehlt in %2 der %3 Tabellen, etwa in %4.</translation>
    </message>
    <message>
        <source>%1 is text here, because its type differs between the tables.</source>
        <translation>%1 ist hier Text, da der Typ je nach Tabelle verschieden ist.</translation>
    </message>
    <message>
        <source>%1 is in different units or currencies in different tables.</source>
        <translation>%1 hat je nach Tabelle verschiedene Einheiten oder Währungen.</translation>
    </message>
    <message>
        <source>This is %1 with a row for each of the columns from %2 to %3.</source>
        <translation>Dies ist %1 mit je einer Zeile für die Spalten von %2 bis %3.</translation>
    </message>
    <message>
        <source>The dates in the header could be day first or month first: %1 was read as %2.</source>
        <translation>Die Datumsangaben in der Kopfzeile könnten mit dem Tag oder dem Monat beginnen: %1 wurde als %2 gelesen.</translation>
    </message>
    <message>
        <source>%1 is left out, because it does not hold numbers.</source>
        <translation>%1 wird ausgelassen, da die Spalte keine Zahlen enthält.</translation>
    </message>
    <message>
        <source>It has a line of more than %1 MB.</source>
        <translation>Die Datei enthält eine Zeile von mehr als %1 MB.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed, so each line was read as one row.</source>
        <translation>Ein Anführungszeichen wird nie geschlossen, daher wurde jede Textzeile als eine Tabellenzeile gelesen.</translation>
    </message>
    <message>
        <source>It is a web page, XML or PDF. Save its table as CSV or xlsx.</source>
        <translation>Die Datei ist eine Webseite, XML oder PDF. Speichern Sie die Tabelle daraus als CSV oder xlsx.</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Es gibt keine Datei und keinen Ordner %1.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file. Save its contents to one first.</source>
        <translation>%1 ist keine gewöhnliche Datei. Speichern Sie den Inhalt zuerst in einer solchen.</translation>
    </message>
    <message>
        <source>The folder %1 holds no CSV, Excel, Parquet, JSON or SQLite file.</source>
        <translation>Der Ordner %1 enthält keine CSV-, Excel-, Parquet-, JSON- oder SQLite-Datei.</translation>
    </message>
    <message>
        <source>No file was named.</source>
        <translation>Es wurde keine Datei angegeben.</translation>
    </message>
    <message>
        <source>At most %L1 files can be opened together.</source>
        <translation>Es können höchstens %L1 Dateien gemeinsam geöffnet werden.</translation>
    </message>
    <message>
        <source>Not read as rows, being outside the list of records: %1.</source>
        <translation>Nicht als Zeilen gelesen, da außerhalb der Liste der Datensätze: %1.</translation>
    </message>
    <message>
        <source>It is not valid JSON at line %1.</source>
        <translation>Die Datei enthält in Zeile %1 ungültiges JSON.</translation>
    </message>
    <message>
        <source>It is damaged or cut short: %1</source>
        <translation>Die Datei ist beschädigt oder unvollständig: %1</translation>
    </message>
    <message>
        <source>Its table %1 cannot be read: %2.</source>
        <translation>Die Tabelle %1 darin kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>A working copy could not be written to %1: %2.</source>
        <translation>Eine Arbeitskopie konnte nicht nach %1 geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>It could not be read to its end. It may have changed just now.</source>
        <translation>Die Datei konnte nicht bis zum Ende gelesen werden. Vielleicht wurde sie gerade geändert.</translation>
    </message>
    <message>
        <source>Its encoding, %1, is not supported. Save it as UTF-8.</source>
        <translation>Die Kodierung %1 wird nicht unterstützt. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>It is not text, nor any other kind of file that Querent reads.</source>
        <translation>Die Datei ist weder Text noch in einem anderen Format, das Querent liest.</translation>
    </message>
    <message>
        <source>The text was read as %1.</source>
        <translation>Der Text wurde als %1 gelesen.</translation>
    </message>
    <message>
        <source>Some bytes are not %1, and show as �.</source>
        <translation>Einige Bytes sind kein %1 und erscheinen als �.</translation>
    </message>
    <message>
        <source>It is damaged or cut short, and cannot be unzipped.</source>
        <translation>Die Datei ist beschädigt oder unvollständig und lässt sich nicht entpacken.</translation>
    </message>
    <message>
        <source>It has a password, is older than Excel 97, or is not a workbook. Save it as xlsx without a password.</source>
        <translation>Die Datei hat ein Passwort, ist älter als Excel 97 oder keine Arbeitsmappe. Speichern Sie sie als xlsx ohne Passwort.</translation>
    </message>
    <message>
        <source>It is damaged or cut short. Open it in a spreadsheet and save it again.</source>
        <translation>Die Datei ist beschädigt oder unvollständig. Öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>Merged labels were copied down into %1.</source>
        <translation>Verbundene Beschriftungen wurden nach unten in %1 kopiert.</translation>
    </message>
    <message>
        <source>Read though hidden in the sheet: %1.</source>
        <translation>Gelesen, obwohl im Blatt ausgeblendet: %1.</translation>
    </message>
    <message>
        <source>No result was saved for the formula in %1, so it is missing. Open the workbook in a spreadsheet and save it again.</source>
        <translation>Für die Formel in %1 wurde kein Ergebnis gespeichert, daher fehlt es. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>Hidden sheets were not read: %1.</source>
        <translation>Ausgeblendete Blätter wurden nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>It has a password. Save it without one.</source>
        <translation>Die Datei hat ein Passwort. Speichern Sie sie ohne Passwort.</translation>
    </message>
    <message>
        <source>It is a zip file but not an xlsx workbook. Unzip it, or save it as xlsx or CSV.</source>
        <translation>Die Datei ist ein ZIP-Archiv, aber keine xlsx-Arbeitsmappe. Entpacken Sie sie oder speichern Sie sie als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>It has a cell of more than %1 MB.</source>
        <translation>Die Datei enthält eine Zelle von mehr als %1 MB.</translation>
    </message>
    <message>
        <source>It has a row of more than 1 GB.</source>
        <translation>Die Datei enthält eine Zeile von mehr als 1 GB.</translation>
    </message>
    <message>
        <source>It has more than %L1 empty cells between its values.</source>
        <translation>Die Datei enthält zwischen ihren Werten mehr als %L1 leere Zellen.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>%1 kann nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>It is zipped more than once.</source>
        <translation>Die Datei ist mehrfach gepackt.</translation>
    </message>
    <message>
        <source>%1 holds %2 tables. This one starts at row %3, column %4.</source>
        <translation>%1 enthält %2 Tabellen. Diese beginnt in Zeile %3, Spalte %4.</translation>
    </message>
    <message>
        <source>Spaces were trimmed from the ends of cells.</source>
        <translation>Leerzeichen am Anfang und Ende von Zellen wurden entfernt.</translation>
    </message>
    <message>
        <source>Skipped as empty: %1.</source>
        <translation>Als leer übersprungen: %1.</translation>
    </message>
    <message>
        <source>Set aside as drawn lines: %1.</source>
        <translation>Als Trennlinien ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Set aside as repeats of the header: %1.</source>
        <translation>Als Wiederholungen der Kopfzeile ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Set aside below the table: %1.</source>
        <translation>Unterhalb der Tabelle ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Read as headings of the rows below them, and put in a column of their own: %1.</source>
        <translation>Als Überschriften der folgenden Zeilen gelesen und in eine eigene Spalte übernommen: %1.</translation>
    </message>
    <message>
        <source>Set aside as remarks: %1.</source>
        <translation>Als Anmerkungen ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Kept as data, though only the first cell is filled: %1.</source>
        <translation>Als Daten behalten, obwohl nur die erste Zelle gefüllt ist: %1.</translation>
    </message>
    <message>
        <source>Set aside as totals, so that nothing is counted twice: %1.</source>
        <translation>Als Summen ausgelassen, damit nichts doppelt zählt: %1.</translation>
    </message>
    <message>
        <source>Set aside as totals, though the other rows do not add up to them: %1.</source>
        <translation>Als Summen ausgelassen, obwohl die übrigen Zeilen andere Summen ergeben: %1.</translation>
    </message>
    <message>
        <source>Set aside as totals of the rows below them, with their labels in a column of their own: %1.</source>
        <translation>Als Summen der folgenden Zeilen ausgelassen, mit den Beschriftungen in einer eigenen Spalte: %1.</translation>
    </message>
    <message>
        <source>Set aside as worked out from the totals above them: %1.</source>
        <translation>Ausgelassen, da aus den Summen darüber berechnet: %1.</translation>
    </message>
    <message>
        <source>Kept as data, though they may be totals: %1.</source>
        <translation>Als Daten behalten, obwohl es Summen sein könnten: %1.</translation>
    </message>
    <message>
        <source>Set aside above the table: %1 (%2).</source>
        <translation>Oberhalb der Tabelle ausgelassen: %1 (%2).</translation>
    </message>
    <message>
        <source>Set aside as units under the header: %1 (%2).</source>
        <translation>Als Einheiten unter der Kopfzeile ausgelassen: %1 (%2).</translation>
    </message>
    <message>
        <source>Read as the names of the first columns: %1 (%2).</source>
        <translation>Als Namen der ersten Spalten gelesen: %1 (%2).</translation>
    </message>
    <message>
        <source>The header has one name fewer than the rows have cells, so the first column was taken for row numbers.</source>
        <translation>Die Kopfzeile hat einen Namen weniger, als die Zeilen Zellen haben; die erste Spalte gilt daher als Zeilennummer.</translation>
    </message>
    <message>
        <source>Row %1 was read as data, not as a header, so the columns are numbered.</source>
        <translation>Zeile %1 wurde als Daten gelesen, nicht als Kopfzeile; die Spalten sind daher nummeriert.</translation>
    </message>
    <message>
        <source>The column names were joined from %1.</source>
        <translation>Die Spaltennamen wurden zusammengesetzt aus: %1.</translation>
    </message>
    <message>
        <source>Row %1 was taken as the header, though it could be data.</source>
        <translation>Zeile %1 wurde als Kopfzeile verwendet, könnte aber Daten enthalten.</translation>
    </message>
    <message>
        <source>It has more than %1 columns.</source>
        <translation>Die Datei hat mehr als %1 Spalten.</translation>
    </message>
    <message>
        <source>It is nested more than %1 deep.</source>
        <translation>Die Datei ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>It holds more than %L1 tables.</source>
        <translation>Die Datei enthält mehr als %L1 Tabellen.</translation>
    </message>
    <message>
        <source>It unzips to more than %1 GB, or to more than %2 times its size. Unzip it first if you trust it.</source>
        <translation>Entpackt hätte die Datei mehr als %1 GB oder mehr als das %2-Fache ihrer Größe. Entpacken Sie sie zuerst, wenn Sie ihr vertrauen.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>Zeilen %1</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 Zelle</translation>
    </message>
    <message>
        <source>%L1 cells</source>
        <translation>%L1 Zellen</translation>
    </message>
    <message>
        <source>A database server must be opened by itself, not with other sources.</source>
        <translation>Ein Datenbankserver muss allein geöffnet werden, nicht zusammen mit anderen Quellen.</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Verbindung zu %1 wird hergestellt</translation>
    </message>
    <message>
        <source>There are no cells to paste.</source>
        <translation>Es gibt keine Zellen zum Einfügen.</translation>
    </message>
    <message>
        <source>The pasted cells could not be saved: %1.</source>
        <translation>Die eingefügten Zellen konnten nicht gespeichert werden: %1.</translation>
    </message>
    <message>
        <source>%1 is not read from a file of its own. Correct the tables that it is made from.</source>
        <translation>%1 stammt nicht aus einer eigenen Datei. Korrigieren Sie die zugrunde liegenden Tabellen.</translation>
    </message>
    <message>
        <source>The correction could not be saved in %1: %2.</source>
        <translation>Die Korrektur konnte nicht in %1 gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>%1 has no header row to move.</source>
        <translation>%1 hat keine Kopfzeile, die sich verschieben ließe.</translation>
    </message>
    <message>
        <source>%1 has no row %2.</source>
        <translation>%1 hat keine Zeile %2.</translation>
    </message>
    <message>
        <source>%1 has no column %2 that can be corrected.</source>
        <translation>%1 hat keine korrigierbare Spalte %2.</translation>
    </message>
    <message>
        <source>A column cannot be read as binary.</source>
        <translation>Eine Spalte kann nicht als Binärdaten gelesen werden.</translation>
    </message>
    <message>
        <source>A column needs a name that no other in its table has.</source>
        <translation>Eine Spalte braucht einen Namen, der in ihrer Tabelle eindeutig ist.</translation>
    </message>
    <message>
        <source>Its corrections are damaged or from a newer Querent. Mend or remove %1.</source>
        <translation>Die Korrekturen sind beschädigt oder stammen aus einer neueren Querent-Version. Reparieren oder entfernen Sie %1.</translation>
    </message>
    <message>
        <source>Stopped. The next download goes on from here.</source>
        <translation>Gestoppt. Der nächste Download setzt hier fort.</translation>
    </message>
    <message>
        <source>%1 could not be downloaded from %2: %3.</source>
        <translation>%1 konnte nicht von %2 heruntergeladen werden: %3.</translation>
    </message>
    <message>
        <source>What %1 sent as %2 does not match its checksum, and is not used.</source>
        <translation>Was %1 als %2 gesendet hat, passt nicht zur Prüfsumme und wird nicht verwendet.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to.</source>
        <translation>In den Ordner %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 needs %2 of free space in %3.</source>
        <translation>%1 benötigt %2 freien Speicherplatz in %3.</translation>
    </message>
    <message>
        <source>%1 could not be removed: %2.</source>
        <translation>%1 konnte nicht entfernt werden: %2.</translation>
    </message>
    <message>
        <source>Set %1, or store an address with “querent model connect %2 ADDRESS”.</source>
        <translation>Setzen Sie %1 oder speichern Sie eine Adresse mit „querent model connect %2 ADDRESS“.</translation>
    </message>
    <message>
        <source>%1 must be an http:// or https:// address.</source>
        <translation>%1 muss eine Adresse mit http:// oder https:// sein.</translation>
    </message>
    <message>
        <source>%1 holds a line break or another control character.</source>
        <translation>%1 enthält einen Zeilenumbruch oder ein anderes Steuerzeichen.</translation>
    </message>
    <message>
        <source>Set %1, or store a key with “querent model key %2”.</source>
        <translation>Setzen Sie %1 oder speichern Sie einen Schlüssel mit „querent model key %2“.</translation>
    </message>
    <message>
        <source>%1 has a fixed address. For another, use the service “compatible”.</source>
        <translation>%1 hat eine feste Adresse. Verwenden Sie für eine andere den Dienst „compatible“.</translation>
    </message>
    <message>
        <source>An address must start with http:// or https://.</source>
        <translation>Eine Adresse muss mit http:// oder https:// beginnen.</translation>
    </message>
    <message>
        <source>An address is kept in a file, so it may hold no password and no parameters.</source>
        <translation>Eine Adresse wird in einer Datei gespeichert und darf daher weder Passwort noch Parameter enthalten.</translation>
    </message>
    <message>
        <source>The key holds a line break or another control character.</source>
        <translation>Der Schlüssel enthält einen Zeilenumbruch oder ein anderes Steuerzeichen.</translation>
    </message>
    <message>
        <source>%1 A key can also be given in %2.</source>
        <translation>%1 Ein Schlüssel kann auch in %2 angegeben werden.</translation>
    </message>
    <message>
        <source>The model service at %1</source>
        <translation>Der Modelldienst unter %1</translation>
    </message>
    <message>
        <source>the stored key</source>
        <translation>den gespeicherten Schlüssel</translation>
    </message>
    <message>
        <source>OpenAI-compatible</source>
        <translation>OpenAI-kompatibel</translation>
    </message>
    <message>
        <source>“%1” is not a service that Querent knows. It knows %2.</source>
        <translation>Querent kennt keinen Dienst „%1“. Bekannt sind %2.</translation>
    </message>
    <message>
        <source>The model file %1 does not exist.</source>
        <translation>Die Modelldatei %1 existiert nicht.</translation>
    </message>
    <message>
        <source>The model file %1 cannot be read: %2.</source>
        <translation>Die Modelldatei %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is not a model in the GGUF format.</source>
        <translation>%1 ist kein Modell im GGUF-Format.</translation>
    </message>
    <message>
        <source>The model file %1 is damaged.</source>
        <translation>Die Modelldatei %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>The local model took too long to load.</source>
        <translation>Das Laden des lokalen Modells hat zu lange gedauert.</translation>
    </message>
    <message>
        <source>The local model</source>
        <translation>Das lokale Modell</translation>
    </message>
    <message>
        <source>llama.cpp&apos;s server, %1, could not be started. Install it, or set QUERENT_LLAMA_SERVER.</source>
        <translation>Der Server von llama.cpp, %1, konnte nicht gestartet werden. Installieren Sie ihn oder setzen Sie QUERENT_LLAMA_SERVER.</translation>
    </message>
    <message>
        <source>The local model could not be loaded. %1</source>
        <translation>Das lokale Modell konnte nicht geladen werden. %1</translation>
    </message>
    <message>
        <source>%1 is not downloaded. Get it with “querent model pull %1”.</source>
        <translation>%1 ist nicht heruntergeladen. Laden Sie es mit „querent model pull %1“.</translation>
    </message>
    <message>
        <source>The quickest; for any laptop</source>
        <translation>Am schnellsten; für jeden Laptop</translation>
    </message>
    <message>
        <source>Can explore the data with tools; for 8 GB of memory</source>
        <translation>Kann die Daten mit Werkzeugen erkunden; für 8 GB Arbeitsspeicher</translation>
    </message>
    <message>
        <source>For hard SQL; for 16 GB of memory and many cores</source>
        <translation>Für schwieriges SQL; für 16 GB Arbeitsspeicher und viele Kerne</translation>
    </message>
    <message>
        <source>“%1” is not a model that Querent offers. It offers %2.</source>
        <translation>Querent bietet kein Modell „%1“ an. Verfügbar sind %2.</translation>
    </message>
    <message>
        <source>No local model is downloaded yet. Get one with “querent model pull”.</source>
        <translation>Es ist noch kein lokales Modell heruntergeladen. Laden Sie eines mit „querent model pull“.</translation>
    </message>
    <message>
        <source>“%1” is not a model that Querent can use. Give “none”, “local”, “local:FILE.gguf”, or a service and a model, as in “openai:ID”.</source>
        <translation>„%1“ ist kein Modell, das Querent verwenden kann. Geben Sie „none“, „local“, „local:FILE.gguf“ oder einen Dienst mit Modell an, etwa „openai:ID“.</translation>
    </message>
    <message>
        <source>Prose has one model of its own, and shares the fallbacks of SQL.</source>
        <translation>Für Texte gibt es genau ein eigenes Modell; die Ersatzmodelle sind dieselben wie für SQL.</translation>
    </message>
    <message>
        <source>Answered in %1 s.</source>
        <translation>Antwort nach %1 s.</translation>
    </message>
    <message>
        <source>The model settings are damaged or from a newer Querent. Mend or remove %1.</source>
        <translation>Die Modelleinstellungen sind beschädigt oder stammen aus einer neueren Querent-Version. Reparieren oder entfernen Sie %1.</translation>
    </message>
    <message>
        <source>The model settings could not be saved in %1: %2.</source>
        <translation>Die Modelleinstellungen konnten nicht in %1 gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>The model refused to answer. %1</source>
        <translation>Das Modell hat die Antwort verweigert. %1</translation>
    </message>
    <message>
        <source>%1 sent a malformed reply.</source>
        <translation>%1 hat eine fehlerhafte Antwort gesendet.</translation>
    </message>
    <message>
        <source>The model&apos;s reply was cut off at its length limit.</source>
        <translation>Die Antwort des Modells wurde an der Längengrenze abgeschnitten.</translation>
    </message>
    <message>
        <source>The model&apos;s call of a tool is malformed.</source>
        <translation>Der Werkzeugaufruf des Modells ist fehlerhaft.</translation>
    </message>
    <message>
        <source>The model&apos;s reply was empty.</source>
        <translation>Die Antwort des Modells war leer.</translation>
    </message>
    <message>
        <source>%1 refused access (HTTP %2). Check %3, and that it may use this model.</source>
        <translation>%1 hat den Zugriff verweigert (HTTP %2). Prüfen Sie %3 und die Berechtigung für dieses Modell.</translation>
    </message>
    <message>
        <source>The prompt is too long for the model. %1</source>
        <translation>Der Prompt ist für das Modell zu lang. %1</translation>
    </message>
    <message>
        <source>%1 reported an error. %2</source>
        <translation>%1 hat einen Fehler gemeldet. %2</translation>
    </message>
    <message>
        <source>%1 reported an error (HTTP %2). %3</source>
        <translation>%1 hat einen Fehler gemeldet (HTTP %2). %3</translation>
    </message>
    <message>
        <source>%1 sent more than %2 MB.</source>
        <translation>%1 hat mehr als %2 MB gesendet.</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation>%1 hat nicht innerhalb von %2 s geantwortet.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>%1 ist nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>%1 broke off its reply.</source>
        <translation>%1 hat die Antwort abgebrochen.</translation>
    </message>
    <message>
        <source>No data is open.</source>
        <translation>Es sind keine Daten geöffnet.</translation>
    </message>
    <message>
        <source>The view “%1” was left out. %2</source>
        <translation>Die Sicht „%1“ wurde ausgelassen. %2</translation>
    </message>
    <message>
        <source>The glossary %1 cannot be read. %2</source>
        <translation>Das Glossar %1 kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>The glossary&apos;s meaning for %1 was not understood, so it is not used. Word it with this data&apos;s columns and values, in a form such as “price times quantity” or “status is paid”.</source>
        <translation>Die Bedeutung von %1 im Glossar wurde nicht verstanden und wird daher nicht verwendet. Formulieren Sie sie auf Englisch mit den Spalten und Werten dieser Daten, etwa „price times quantity“ oder „status is paid“.</translation>
    </message>
    <message>
        <source>The sample cannot be written to %1: %2</source>
        <translation>Das Beispiel kann nicht nach %1 geschrieben werden: %2</translation>
    </message>
    <message>
        <source>not reworded</source>
        <translation>nicht umformuliert</translation>
    </message>
    <message>
        <source>headline</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>takeaways</source>
        <translation>Kernaussagen</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>series</source>
        <translation>Datenreihen</translation>
    </message>
    <message>
        <source>notice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>No rows meet the question&apos;s conditions, so there is no figure to give.</source>
        <translation>Keine Zeile erfüllt die Bedingungen der Frage, daher gibt es keinen Wert.</translation>
    </message>
    <message>
        <source>limits</source>
        <translation>Grenzwerte</translation>
    </message>
    <message>
        <source>%1 rows, %2 s</source>
        <translation>%1 Zeilen, %2 s</translation>
    </message>
    <message>
        <source>%1, and more exist</source>
        <translation>%1, und es gibt weitere</translation>
    </message>
    <message>
        <source>title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Works out values without reading a table.</source>
        <translation>Berechnet Werte, ohne eine Tabelle zu lesen.</translation>
    </message>
    <message>
        <source>Reads %1.</source>
        <translation>Liest %1.</translation>
    </message>
    <message>
        <source>The result was cut at the row limit of %1; more rows exist.</source>
        <translation>Das Ergebnis wurde beim Zeilenlimit von %1 gekürzt; es gibt weitere Zeilen.</translation>
    </message>
    <message>
        <source>explanation</source>
        <translation>Erläuterung</translation>
    </message>
    <message>
        <source>notices</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>writer</source>
        <translation>Verfasser</translation>
    </message>
    <message>
        <source>planner</source>
        <translation>Planer</translation>
    </message>
    <message>
        <source>read as</source>
        <translation>verstanden als</translation>
    </message>
    <message>
        <source>verified answer</source>
        <translation>verifizierte Antwort</translation>
    </message>
    <message>
        <source>user</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>The model finds that this data cannot answer that. %1</source>
        <translation>Laut Modell lässt sich das mit diesen Daten nicht beantworten. %1</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>With the planner off and no model chosen, nothing can write SQL.</source>
        <translation>Ohne Planer und ohne gewähltes Modell kann kein SQL geschrieben werden.</translation>
    </message>
    <message>
        <source>planner declined</source>
        <translation>vom Planer abgelehnt</translation>
    </message>
    <message>
        <source>tables shown</source>
        <translation>gezeigte Tabellen</translation>
    </message>
    <message>
        <source>%1 of the model&apos;s %2 queries gave this result.</source>
        <translation>Abfragen des Modells mit diesem Ergebnis: %1 von %2.</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>beibehalten</translation>
    </message>
    <message>
        <source>the query that found nothing</source>
        <translation>die Abfrage ohne Treffer</translation>
    </message>
    <message>
        <source>answer without SQL</source>
        <translation>Antwort ohne SQL</translation>
    </message>
    <message>
        <source>tables and columns</source>
        <translation>Tabellen und Spalten</translation>
    </message>
    <message>
        <source>stored values</source>
        <translation>gespeicherte Werte</translation>
    </message>
    <message>
        <source>No %1 is spelled “%2”. Stored values include %3.</source>
        <translation>Kein Wert von %1 lautet „%2“. Gespeichert sind unter anderem %3.</translation>
    </message>
    <message>
        <source>Its other queries gave other results.</source>
        <translation>Seine anderen Abfragen lieferten andere Ergebnisse.</translation>
    </message>
    <message>
        <source>The model&apos;s SQL is not trusted. %1</source>
        <translation>Das SQL des Modells gilt als unzuverlässig. %1</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>allowed: one statement that only reads</source>
        <translation>erlaubt: eine einzelne, nur lesende Anweisung</translation>
    </message>
    <message>
        <source>tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>mended</source>
        <translation>repariert</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>parse</source>
        <translation>analysieren</translation>
    </message>
    <message>
        <source>unique nouns</source>
        <translation>Eigennamen</translation>
    </message>
    <message>
        <source>generate</source>
        <translation>erzeugen</translation>
    </message>
    <message>
        <source>validate</source>
        <translation>prüfen</translation>
    </message>
    <message>
        <source>execute</source>
        <translation>ausführen</translation>
    </message>
    <message>
        <source>choose chart</source>
        <translation>Diagramm wählen</translation>
    </message>
    <message>
        <source>format results</source>
        <translation>Ergebnis aufbereiten</translation>
    </message>
    <message>
        <source>format chart data</source>
        <translation>Diagrammdaten aufbereiten</translation>
    </message>
    <message>
        <source>The data does not give the unit of %1, so it was taken to be %2.</source>
        <translation>Die Daten nennen keine Einheit für %1; angenommen wurde %2.</translation>
    </message>
    <message>
        <source>%1 rate</source>
        <translation>Quote %1</translation>
    </message>
    <message>
        <source>“How much” was read as %1.</source>
        <translation>„How much“ wurde als %1 verstanden.</translation>
    </message>
    <message>
        <source>“%1” could be about more than one column. Name the one that you mean.</source>
        <translation>„%1“ könnte sich auf mehrere Spalten beziehen. Nennen Sie die gemeinte.</translation>
    </message>
    <message>
        <source>“%1” could mean more than one thing here. Which is it?</source>
        <translation>„%1“ kann hier mehreres bedeuten. Was ist gemeint?</translation>
    </message>
    <message>
        <source>“%1” was read as “%2”.</source>
        <translation>„%1“ wurde als „%2“ verstanden.</translation>
    </message>
    <message>
        <source>Querent is not sure that it has understood. Check its reading, or ask more simply.</source>
        <translation>Querent ist nicht sicher, die Frage verstanden zu haben. Prüfen Sie die Deutung oder fragen Sie einfacher.</translation>
    </message>
    <message>
        <source>amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>fiscal year</source>
        <translation>Geschäftsjahr</translation>
    </message>
    <message>
        <source>A fiscal year is named for the calendar year in which it ends.</source>
        <translation>Ein Geschäftsjahr ist nach dem Kalenderjahr benannt, in dem es endet.</translation>
    </message>
    <message>
        <source>The glossary sets no fiscal year, so it is the calendar year.</source>
        <translation>Das Glossar legt kein Geschäftsjahr fest, daher gilt das Kalenderjahr.</translation>
    </message>
    <message>
        <source>“%1” was taken to mean %2.</source>
        <translation>„%1“ wurde als %2 gedeutet.</translation>
    </message>
    <message>
        <source>decade</source>
        <translation>Jahrzehnt</translation>
    </message>
    <message>
        <source>latest %1</source>
        <translation>letzter Wert von %1</translation>
    </message>
    <message>
        <source>The latest %1 is taken for each of the %2, by %3.</source>
        <translation>Für %2 gilt jeweils der letzte Wert von %1, gemessen an %3.</translation>
    </message>
    <message>
        <source>“%1” was read as %2.</source>
        <translation>„%1“ wurde als %2 verstanden.</translation>
    </message>
    <message>
        <source>“%1” was set aside, as it names nothing in the data.</source>
        <translation>„%1“ wurde übergangen, da es nichts in den Daten bezeichnet.</translation>
    </message>
    <message>
        <source>That question is too long. Ask one thing at a time, in at most %1 words and signs.</source>
        <translation>Diese Frage ist zu lang. Fragen Sie eines nach dem anderen, mit höchstens %1 Wörtern und Zeichen.</translation>
    </message>
    <message>
        <source>The question is empty. Ask something about the data, or “what can I ask?”</source>
        <translation>Die Frage ist leer. Fragen Sie etwas zu den Daten oder „what can I ask?“</translation>
    </message>
    <message>
        <source>These tables can be linked in more than one way. Which is meant?</source>
        <translation>Diese Tabellen lassen sich auf mehrere Arten verknüpfen. Welche ist gemeint?</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Über %1</translation>
    </message>
    <message>
        <source>Nothing links %1. A join can be added in the glossary.</source>
        <translation>Es gibt keine Verknüpfung zwischen %1. Sie können eine im Glossar ergänzen.</translation>
    </message>
    <message>
        <source>Some %1 belong to several of these groups, and count in full towards each.</source>
        <translation>Einige %1 gehören zu mehreren dieser Gruppen und zählen in jeder voll.</translation>
    </message>
    <message>
        <source>That seems to go on from a question that Querent did not work out itself. Ask it in full.</source>
        <translation>Das scheint an eine Frage anzuknüpfen, die Querent nicht selbst gelöst hat. Stellen Sie die Frage vollständig.</translation>
    </message>
    <message>
        <source>This data has the tables %1.</source>
        <translation>Diese Daten haben die Tabellen %1.</translation>
    </message>
    <message>
        <source>%1 has the columns %2.</source>
        <translation>%1 hat die Spalten %2.</translation>
    </message>
    <message>
        <source>Querent only reads data, and never changes it.</source>
        <translation>Querent liest Daten nur und ändert sie nie.</translation>
    </message>
    <message>
        <source>Querent reports what the data holds. It makes no forecasts and gives no advice.</source>
        <translation>Querent gibt wieder, was in den Daten steht. Es erstellt keine Prognosen und gibt keine Ratschläge.</translation>
    </message>
    <message>
        <source>That does not seem to be about this data.</source>
        <translation>Das scheint sich nicht auf diese Daten zu beziehen.</translation>
    </message>
    <message>
        <source>%1 is not in this data. Values of %2 include %3.</source>
        <translation>%1 kommt in diesen Daten nicht vor. Werte von %2 sind unter anderem %3.</translation>
    </message>
    <message>
        <source>Nothing in this data matches %1.</source>
        <translation>Nichts in diesen Daten passt zu %1.</translation>
    </message>
    <message>
        <source>The question does not name anything in this data.</source>
        <translation>Die Frage nennt nichts aus diesen Daten.</translation>
    </message>
    <message>
        <source>Querent cannot work out “%1” as it is used here. Ask in another way, or write the SQL.</source>
        <translation>Querent kann „%1“ in dieser Verwendung nicht auswerten. Fragen Sie anders, oder schreiben Sie das SQL.</translation>
    </message>
    <message>
        <source>Querent found %1 in the data, but not what to do with them. Try asking for one figure, with what to group or filter it by.</source>
        <translation>Querent hat %1 in den Daten gefunden, aber nicht erkannt, was damit geschehen soll. Fragen Sie nach einer einzelnen Kennzahl und nennen Sie, wonach gruppiert oder gefiltert werden soll.</translation>
    </message>
    <message>
        <source>This data has no dates to go by.</source>
        <translation>Diese Daten enthalten keine verwendbaren Datumsangaben.</translation>
    </message>
    <message>
        <source>A running total needs a figure that adds up, and %1 does not.</source>
        <translation>Eine laufende Summe braucht eine addierbare Kennzahl; %1 ist keine.</translation>
    </message>
    <message>
        <source>The moving average covers %1 periods, leaving out any with no data.</source>
        <translation>Der gleitende Durchschnitt umfasst %1 Perioden; solche ohne Daten werden ausgelassen.</translation>
    </message>
    <message>
        <source>change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>percent change</source>
        <translation>Änderung in Prozent</translation>
    </message>
    <message>
        <source>A change can be split by category only for a figure that adds up, and %1 does not.</source>
        <translation>Eine Änderung lässt sich nur bei einer addierbaren Kennzahl nach Kategorien aufteilen; %1 ist keine.</translation>
    </message>
    <message>
        <source>This data has no categories to split the change by.</source>
        <translation>Diese Daten haben keine Kategorien, nach denen sich die Änderung aufteilen ließe.</translation>
    </message>
    <message>
        <source>There is no data %1 to compare with.</source>
        <translation>Es gibt keine Vergleichsdaten %1.</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>This compares the figure %1 with that %2.</source>
        <translation>Verglichen wird der Wert %1 mit dem %2.</translation>
    </message>
    <message>
        <source>Its values include %1.</source>
        <translation>Vorhanden sind unter anderem %1.</translation>
    </message>
    <message>
        <source>Its values are %1.</source>
        <translation>Vorhandene Werte: %1.</translation>
    </message>
    <message>
        <source>%1 has no “%2”.</source>
        <translation>In %1 kommt „%2“ nicht vor.</translation>
    </message>
    <message>
        <source>%1 %2 are called “%3”, and all of them are included.</source>
        <translation>%1 %2 heißen „%3“; alle sind berücksichtigt.</translation>
    </message>
    <message>
        <source>Some %1 may have none at all. Should they count?</source>
        <translation>Einige %1 haben womöglich gar keine Einträge. Sollen sie mitzählen?</translation>
    </message>
    <message>
        <source>Include %1 with none</source>
        <translation>Auch %1 ohne Einträge</translation>
    </message>
    <message>
        <source>Only %1 with at least one</source>
        <translation>Nur %1 mit mindestens einem Eintrag</translation>
    </message>
    <message>
        <source>The condition is on the %1 for each %2.</source>
        <translation>Die Bedingung gilt für %1 je %2.</translation>
    </message>
    <message>
        <source>The %1 is that of all the data, without the other conditions.</source>
        <translation>%1 bezieht sich auf alle Daten, ohne die übrigen Bedingungen.</translation>
    </message>
    <message>
        <source>%1, weighted by %2</source>
        <translation>%1, gewichtet nach %2</translation>
    </message>
    <message>
        <source>Dates go by %1.</source>
        <translation>Als Datum gilt %1.</translation>
    </message>
    <message>
        <source>This data has no times of day.</source>
        <translation>Diese Daten enthalten keine Uhrzeiten.</translation>
    </message>
    <message>
        <source>The latest period in the data is %1.</source>
        <translation>Der jüngste Zeitraum in den Daten ist %1.</translation>
    </message>
    <message>
        <source>%1 goes no finer than the %2.</source>
        <translation>Die feinste Einheit von %1 ist: %2.</translation>
    </message>
    <message>
        <source>There is no data for %1: %2 covers %3.</source>
        <translation>Für %1 gibt es keine Daten: %2 umfasst %3.</translation>
    </message>
    <message>
        <source>No year was given, so every year in the data is included.</source>
        <translation>Es wurde kein Jahr genannt, daher sind alle Jahre in den Daten berücksichtigt.</translation>
    </message>
    <message>
        <source>The ranking is by %1.</source>
        <translation>Die Rangfolge richtet sich nach %1.</translation>
    </message>
    <message>
        <source>No number was given, so up to %1 are shown.</source>
        <translation>Es wurde keine Anzahl genannt, daher werden bis zu %1 angezeigt.</translation>
    </message>
    <message>
        <source>Adding up %1 would mean little, so this is its average.</source>
        <translation>Eine Summe von %1 wäre wenig aussagekräftig, daher ist dies der Durchschnitt.</translation>
    </message>
    <message>
        <source>The total is of %1.</source>
        <translation>Summiert wird %1.</translation>
    </message>
    <message>
        <source>at the latest %1</source>
        <translation>zum letzten Stand von %1</translation>
    </message>
    <message>
        <source>Adding up %1 across time would count it again and again, so this is for the latest %2.</source>
        <translation>Eine Summe von %1 über die Zeit würde dasselbe mehrfach zählen, daher gilt der letzte Stand von %2.</translation>
    </message>
    <message>
        <source>Adding up %1 across time would count it again and again, so each period shows its latest %2.</source>
        <translation>Eine Summe von %1 über die Zeit würde dasselbe mehrfach zählen, daher zeigt jeder Zeitraum seinen letzten Stand von %2.</translation>
    </message>
    <message>
        <source>This covers only the time for which there is a %1.</source>
        <translation>Dies umfasst nur die Zeit, für die %1 vorliegt.</translation>
    </message>
    <message>
        <source>%1 is a rate or an average, so its total would mean nothing. Ask for its average instead.</source>
        <translation>%1 ist eine Quote oder ein Durchschnitt; eine Summe wäre sinnlos. Fragen Sie stattdessen nach dem Durchschnitt („average“).</translation>
    </message>
    <message>
        <source>What was counted is %1.</source>
        <translation>Gezählt wurden %1.</translation>
    </message>
    <message>
        <source>column of %1</source>
        <translation>Spalte von %1</translation>
    </message>
    <message>
        <source>day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>quarter</source>
        <translation>Quartal</translation>
    </message>
    <message>
        <source>year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>day of the week</source>
        <translation>Wochentag</translation>
    </message>
    <message>
        <source>day of the month</source>
        <translation>Monatstag</translation>
    </message>
    <message>
        <source>month of the year</source>
        <translation>Kalendermonat</translation>
    </message>
    <message>
        <source>quarter of the year</source>
        <translation>Jahresquartal</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 plus %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 minus %2</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 mal %2</translation>
    </message>
    <message>
        <source>%1 divided by %2</source>
        <translation>%1 geteilt durch %2</translation>
    </message>
    <message>
        <source>correlation of %1 and %2</source>
        <translation>Korrelation von %1 und %2</translation>
    </message>
    <message>
        <source>share of %1</source>
        <translation>Anteil an %1</translation>
    </message>
    <message>
        <source>the average %1</source>
        <translation>Durchschnitt von %1</translation>
    </message>
    <message>
        <source>running %1</source>
        <translation>%1 kumuliert</translation>
    </message>
    <message>
        <source>moving average of %1</source>
        <translation>gleitender Durchschnitt von %1</translation>
    </message>
    <message>
        <source>previous %1</source>
        <translation>%1 in der Vorperiode</translation>
    </message>
    <message>
        <source>%1 a year earlier</source>
        <translation>%1 im Vorjahr</translation>
    </message>
    <message>
        <source>rank by %1</source>
        <translation>Rang nach %1</translation>
    </message>
    <message>
        <source>%1 is over %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 mindestens %2</translation>
    </message>
    <message>
        <source>%1 is under %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 höchstens %2</translation>
    </message>
    <message>
        <source>%1 contains “%2”</source>
        <translation>%1 enthält „%2“</translation>
    </message>
    <message>
        <source>%1 starts with “%2”</source>
        <translation>%1 beginnt mit „%2“</translation>
    </message>
    <message>
        <source>%1 ends with “%2”</source>
        <translation>%1 endet auf „%2“</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>percentile %1 of %2</source>
        <translation>%1. Perzentil von %2</translation>
    </message>
    <message>
        <source>earliest %1</source>
        <translation>frühester Wert von %1</translation>
    </message>
    <message>
        <source>%1 per %2</source>
        <translation>%1 pro %2</translation>
    </message>
    <message>
        <source>share of %1 %2</source>
        <translation>Anteil an %1 %2</translation>
    </message>
    <message>
        <source>from %1 on</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>up to and including %1</source>
        <translation>bis einschließlich %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>among the top by %1</source>
        <translation>unter den Ersten nach %1</translation>
    </message>
    <message>
        <source>among the bottom by %1</source>
        <translation>unter den Letzten nach %1</translation>
    </message>
    <message>
        <source>with no %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>for %1 %2</source>
        <translation>für %1 %2</translation>
    </message>
    <message>
        <source>where %1 is not %2</source>
        <translation>mit %1 ungleich %2</translation>
    </message>
    <message>
        <source>where %1 is %2</source>
        <translation>mit %1 gleich %2</translation>
    </message>
    <message>
        <source>time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>days from %1 to %2</source>
        <translation>Tage von %1 bis %2</translation>
    </message>
    <message>
        <source>rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 for the same %2</source>
        <translation>%1 bei gleichem Wert von %2</translation>
    </message>
    <message>
        <source>date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>%1 other than “%2”</source>
        <translation>%1 außer „%2“</translation>
    </message>
    <message>
        <source>where %1 is given</source>
        <translation>mit Wert für %1</translation>
    </message>
    <message>
        <source>where %1 is missing</source>
        <translation>ohne Wert für %1</translation>
    </message>
    <message>
        <source>except %1</source>
        <translation>außer %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>by %1, highest first</source>
        <translation>nach %1 absteigend</translation>
    </message>
    <message>
        <source>by %1, lowest first</source>
        <translation>nach %1 aufsteigend</translation>
    </message>
    <message>
        <source>number %1 from the top by %2</source>
        <translation>Platz %1 von oben nach %2</translation>
    </message>
    <message>
        <source>number %1 from the bottom by %2</source>
        <translation>Platz %1 von unten nach %2</translation>
    </message>
    <message>
        <source>top %1 by %2</source>
        <translation>Top %1 nach %2</translation>
    </message>
    <message>
        <source>bottom %1 by %2</source>
        <translation>unterste %1 nach %2</translation>
    </message>
    <message>
        <source>%1 within each group</source>
        <translation>%1 je Gruppe</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>Works out the %1</source>
        <translation>Berechnet %1</translation>
    </message>
    <message>
        <source>Lists the %1</source>
        <translation>Zeigt %1</translation>
    </message>
    <message>
        <source>%1 for each %2</source>
        <translation>%1 je %2</translation>
    </message>
    <message>
        <source>%1, split by whichever category concentrates the change most</source>
        <translation>%1, aufgeteilt nach der Kategorie, in der sich die Änderung am stärksten konzentriert</translation>
    </message>
    <message>
        <source>%1, and keeps the %2</source>
        <translation>%1 und behält davon: %2</translation>
    </message>
    <message>
        <source>%1, sorted %2</source>
        <translation>%1, sortiert %2</translation>
    </message>
    <message>
        <source>%1 to %2 by %3</source>
        <translation>%1 mit %2 über %3</translation>
    </message>
    <message>
        <source>%1. It links %2.</source>
        <translation>%1. Verknüpft wird %2.</translation>
    </message>
    <message>
        <source>group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>DuckDB gave no reason.</source>
        <translation>DuckDB hat keinen Grund genannt.</translation>
    </message>
    <message>
        <source>The SQL is nested too deeply, or holds a number that is out of range.</source>
        <translation>Das SQL ist zu tief verschachtelt oder enthält eine Zahl außerhalb des gültigen Bereichs.</translation>
    </message>
    <message>
        <source>The SQL must not read or set variables.</source>
        <translation>Das SQL darf Variablen weder lesen noch setzen.</translation>
    </message>
    <message>
        <source>“%1” is out of place</source>
        <translation>„%1“ steht an der falschen Stelle</translation>
    </message>
    <message>
        <source>%1 holds bytes, which never equal text. Write UNHEX(%2).</source>
        <translation>%1 enthält Bytes, die nie einem Text gleichen. Schreiben Sie UNHEX(%2).</translation>
    </message>
    <message>
        <source>The SQL holds a comment that the server would act on.</source>
        <translation>Das SQL enthält einen Kommentar, den der Server ausführen würde.</translation>
    </message>
    <message>
        <source>The server does not offer TLS.</source>
        <translation>Der Server bietet kein TLS an.</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>es endet zu früh</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>es ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>The connection to the server was lost: %1</source>
        <translation>Die Verbindung zum Server wurde unterbrochen: %1</translation>
    </message>
    <message>
        <source>Qt&apos;s PostgreSQL driver is not installed.</source>
        <translation>Der PostgreSQL-Treiber von Qt ist nicht installiert.</translation>
    </message>
    <message>
        <source>The query was stopped at its time limit of %1 s.</source>
        <translation>Die Abfrage wurde beim Zeitlimit von %1 s gestoppt.</translation>
    </message>
    <message>
        <source>sslmode must be disable, prefer, require or verify-full.</source>
        <translation>sslmode muss disable, prefer, require oder verify-full sein.</translation>
    </message>
    <message>
        <source>The URL has an unknown option. Those known are sslmode, sslrootcert, schema, tables, glossary, user, password, host and port.</source>
        <translation>Die URL enthält eine unbekannte Option. Bekannt sind sslmode, sslrootcert, schema, tables, glossary, user, password, host und port.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>A server&apos;s URL must start with postgresql://, mysql:// or trino://.</source>
        <translation>Die URL eines Servers muss mit postgresql://, mysql:// oder trino:// beginnen.</translation>
    </message>
    <message>
        <source>The URL cannot be read. Its form is %1://user@host:port/database.</source>
        <translation>Die URL kann nicht gelesen werden. Ihre Form ist %1://user@host:port/database.</translation>
    </message>
    <message>
        <source>Querent only reads: the SQL must not lock rows.</source>
        <translation>Querent liest nur: Das SQL darf keine Zeilen sperren.</translation>
    </message>
    <message>
        <source>%1 is not among the tables chosen for this connection.</source>
        <translation>%1 gehört nicht zu den für diese Verbindung gewählten Tabellen.</translation>
    </message>
    <message>
        <source>%1 is in another schema. Write %2.%3.</source>
        <translation>%1 liegt in einem anderen Schema. Schreiben Sie %2.%3.</translation>
    </message>
    <message>
        <source>The function %1 may change something on the server, so it is not allowed.</source>
        <translation>Die Funktion %1 könnte auf dem Server etwas ändern und ist daher nicht erlaubt.</translation>
    </message>
    <message>
        <source>Querent cannot connect to %1: %2</source>
        <translation>Querent kann keine Verbindung zu %1 herstellen: %2</translation>
    </message>
    <message>
        <source>%1 holds no tables that this user may read.</source>
        <translation>%1 enthält keine Tabellen, die dieser Benutzer lesen darf.</translation>
    </message>
    <message>
        <source>%1 holds none of the tables that were chosen.</source>
        <translation>%1 enthält keine der gewählten Tabellen.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>%1 kann nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>%1 is locked by another program that is writing to it.</source>
        <translation>%1 ist durch ein anderes Programm gesperrt, das gerade hineinschreibt.</translation>
    </message>
    <message>
        <source>%1 is not a SQLite database, or it is encrypted.</source>
        <translation>%1 ist keine SQLite-Datenbank oder ist verschlüsselt.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 ist beschädigt: %2.</translation>
    </message>
    <message>
        <source>%1 holds an unfinished write. Open it once in the program that made it.</source>
        <translation>%1 enthält einen nicht abgeschlossenen Schreibvorgang. Öffnen Sie die Datei einmal in dem Programm, das sie erstellt hat.</translation>
    </message>
    <message>
        <source>There is no SQL statement to run.</source>
        <translation>Es gibt keine SQL-Anweisung zum Ausführen.</translation>
    </message>
    <message>
        <source>“%1” was left out, because SQLite cannot read it: %2.</source>
        <translation>„%1“ wurde ausgelassen, da für SQLite nicht lesbar: %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>You have no permission to read %1.</source>
        <translation>Sie haben keine Berechtigung, %1 zu lesen.</translation>
    </message>
    <message>
        <source>%1 holds no tables.</source>
        <translation>%1 enthält keine Tabellen.</translation>
    </message>
    <message>
        <source>Trino at %1 refused the user or the password.</source>
        <translation>Trino unter %1 hat den Benutzer oder das Passwort abgelehnt.</translation>
    </message>
    <message>
        <source>Trino at %1:%2 gave no usable answer: %3.</source>
        <translation>Trino unter %1:%2 hat keine brauchbare Antwort geliefert: %3.</translation>
    </message>
    <message>
        <source>it does not speak Trino&apos;s protocol</source>
        <translation>der Server spricht nicht das Trino-Protokoll</translation>
    </message>
    <message>
        <source>The URL must name a host and a catalog: trino://user@host:8080/catalog/schema.</source>
        <translation>Die URL muss einen Host und einen Katalog nennen: trino://user@host:8080/catalog/schema.</translation>
    </message>
    <message>
        <source>Trino takes a password only over TLS.</source>
        <translation>Trino nimmt ein Passwort nur über TLS an.</translation>
    </message>
    <message>
        <source>A name in the URL holds a line break.</source>
        <translation>Ein Name in der URL enthält einen Zeilenumbruch.</translation>
    </message>
    <message>
        <source>There is already a table called “%1”.</source>
        <translation>Es gibt bereits eine Tabelle namens „%1“.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>Some that exist: %1.</source>
        <translation>Vorhanden sind unter anderem: %1.</translation>
    </message>
    <message>
        <source>Those that exist: %1.</source>
        <translation>Vorhanden sind: %1.</translation>
    </message>
    <message>
        <source>The SQL is longer than %L1 characters.</source>
        <translation>Das SQL ist länger als %L1 Zeichen.</translation>
    </message>
    <message>
        <source>The SQL holds a NUL character.</source>
        <translation>Das SQL enthält ein NUL-Zeichen.</translation>
    </message>
    <message>
        <source>The SQL cannot be read: %1.</source>
        <translation>Das SQL kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The SQL holds a placeholder; write the value in its place.</source>
        <translation>Das SQL enthält einen Platzhalter; schreiben Sie an seiner Stelle den Wert.</translation>
    </message>
    <message>
        <source>Only one statement can be run at a time.</source>
        <translation>Es kann nur jeweils eine Anweisung ausgeführt werden.</translation>
    </message>
    <message>
        <source>Querent only reads: the SQL must be a single SELECT statement.</source>
        <translation>Querent liest nur: Das SQL muss eine einzelne SELECT-Anweisung sein.</translation>
    </message>
    <message>
        <source>%1 reaches outside the open data, which is not allowed.</source>
        <translation>%1 greift auf etwas außerhalb der geöffneten Daten zu; das ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>There is no table %1.</source>
        <translation>Es gibt keine Tabelle %1.</translation>
    </message>
    <message>
        <source>There is no column %1.</source>
        <translation>Es gibt keine Spalte %1.</translation>
    </message>
    <message>
        <source>A collector&apos;s URL cannot hold a login or a query. Keys go in OTEL_EXPORTER_OTLP_HEADERS and OPIK_API_KEY.</source>
        <translation>Die URL eines Collectors darf weder Anmeldedaten noch Parameter enthalten. Schlüssel gehören in OTEL_EXPORTER_OTLP_HEADERS und OPIK_API_KEY.</translation>
    </message>
    <message>
        <source>A collector&apos;s URL starts with http:// or https:// and names a host.</source>
        <translation>Die URL eines Collectors beginnt mit http:// oder https:// und nennt einen Host.</translation>
    </message>
    <message>
        <source>Opik needs a project, and names of one line.</source>
        <translation>Opik braucht ein Projekt und einzeilige Namen.</translation>
    </message>
    <message>
        <source>Another process is sending the traces, or the workspace is read-only.</source>
        <translation>Ein anderer Prozess sendet gerade die Traces, oder der Arbeitsbereich ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>That conversation is about other data: %1.</source>
        <translation>Diese Unterhaltung betrifft andere Daten: %1.</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer Querent, and was left as it is.</source>
        <translation>„%1“ wurde mit einer neueren Querent-Version gespeichert und blieb unverändert.</translation>
    </message>
    <message>
        <source>Nothing is saved as “%1”.</source>
        <translation>Unter „%1“ ist nichts gespeichert.</translation>
    </message>
    <message>
        <source>%1 did not answer. %2</source>
        <translation>%1 hat nicht geantwortet. %2</translation>
    </message>
    <message>
        <source>%1 answered with status %2.</source>
        <translation>%1 hat mit Status %2 geantwortet.</translation>
    </message>
    <message>
        <source>The SQL does not run. %1</source>
        <translation>Das SQL lässt sich nicht ausführen. %1</translation>
    </message>
    <message>
        <source>This answer is marked as wrong. Give corrected SQL first.</source>
        <translation>Diese Antwort ist als falsch markiert. Geben Sie zuerst korrigiertes SQL an.</translation>
    </message>
    <message>
        <source>No SQL answered this question. Give corrected SQL first.</source>
        <translation>Diese Frage wurde nicht mit SQL beantwortet. Geben Sie zuerst korrigiertes SQL an.</translation>
    </message>
    <message>
        <source>SQL from a review file may lack its values. Give corrected SQL first.</source>
        <translation>Im SQL aus einer Prüfdatei können die Werte fehlen. Geben Sie zuerst korrigiertes SQL an.</translation>
    </message>
    <message>
        <source>A note or corrected SQL can hold at most %L1 characters.</source>
        <translation>Eine Notiz oder korrigiertes SQL darf höchstens %L1 Zeichen enthalten.</translation>
    </message>
    <message>
        <source>This answer has no feedback.</source>
        <translation>Zu dieser Antwort gibt es kein Feedback.</translation>
    </message>
    <message>
        <source>Only the answer to a question can be verified.</source>
        <translation>Nur die Antwort auf eine Frage kann verifiziert werden.</translation>
    </message>
    <message>
        <source>This answer is not verified.</source>
        <translation>Diese Antwort ist nicht verifiziert.</translation>
    </message>
    <message>
        <source>Its folder is missing or read-only, or another program is writing it.</source>
        <translation>Der Ordner fehlt oder ist schreibgeschützt, oder ein anderes Programm schreibt gerade in die Datei.</translation>
    </message>
    <message>
        <source>Its line %1 is not a golden case.</source>
        <translation>Zeile %1 ist kein Referenzfall.</translation>
    </message>
    <message>
        <source>Only the answer to a question can become a golden case.</source>
        <translation>Nur die Antwort auf eine Frage kann zum Referenzfall werden.</translation>
    </message>
    <message>
        <source>The case cannot be added to %1. %2</source>
        <translation>Der Fall kann nicht zu %1 hinzugefügt werden. %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 is not a review file.</source>
        <translation>%1 ist keine Prüfdatei.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Querent.</source>
        <translation>%1 wurde mit einer neueren Querent-Version geschrieben.</translation>
    </message>
    <message>
        <source>It lacks a proper id, source or time.</source>
        <translation>Es fehlt eine gültige ID, Quelle oder Zeit.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is not a review file, so it was not replaced.</source>
        <translation>%1 ist keine Prüfdatei und wurde daher nicht ersetzt.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Traces added: %L1. Given newer feedback: %L2.</source>
        <translation>Hinzugefügte Traces: %L1. Mit neuerem Feedback versehen: %L2.</translation>
    </message>
    <message>
        <source>A saved query needs a name and some SQL.</source>
        <translation>Eine gespeicherte Abfrage braucht einen Namen und SQL.</translation>
    </message>
    <message>
        <source>The workspace %1 cannot be used: %2.</source>
        <translation>Der Arbeitsbereich %1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>The workspace %1 belongs to a newer Querent, and was left as it is.</source>
        <translation>Der Arbeitsbereich %1 gehört zu einer neueren Querent-Version und blieb unverändert.</translation>
    </message>
    <message>
        <source>It is not a trace (%1).</source>
        <translation>Das ist kein Trace (%1).</translation>
    </message>
    <message>
        <source>This trace came in a review file, and its data is not on this computer.</source>
        <translation>Dieser Trace stammt aus einer Prüfdatei, und seine Daten liegen nicht auf diesem Computer.</translation>
    </message>
    <message>
        <source>There is no trace “%1”.</source>
        <translation>Es gibt keinen Trace „%1“.</translation>
    </message>
    <message>
        <source>Several traces start with “%1”. Give more of the id.</source>
        <translation>Mehrere Traces beginnen mit „%1“. Geben Sie mehr von der ID an.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <translation>%1 Eingabe, %2 Ausgabe</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>follows</source>
        <translation>folgt auf</translation>
    </message>
    <message>
        <source>status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>correction</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>given by</source>
        <translation>abgegeben von</translation>
    </message>
    <message>
        <source>verified by</source>
        <translation>verifiziert von</translation>
    </message>
    <message>
        <source>verified SQL</source>
        <translation>verifiziertes SQL</translation>
    </message>
    <message>
        <source>the studio</source>
        <translation>das Studio</translation>
    </message>
    <message>
        <source>the command line</source>
        <translation>die Befehlszeile</translation>
    </message>
    <message>
        <source>an evaluation</source>
        <translation>eine Evaluation</translation>
    </message>
    <message>
        <source>Circumstances</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>asked by</source>
        <translation>gefragt von</translation>
    </message>
    <message>
        <source>through</source>
        <translation>über</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>%1, from a review file</source>
        <translation>%1, aus einer Prüfdatei</translation>
    </message>
    <message>
        <source>state of the source</source>
        <translation>Stand der Quelle</translation>
    </message>
    <message>
        <source>glossary version</source>
        <translation>Glossarversion</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>tables retrieved</source>
        <translation>abgerufene Tabellen</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>program version</source>
        <translation>Programmversion</translation>
    </message>
    <message>
        <source>Call to %1</source>
        <translation>Aufruf von %1</translation>
    </message>
    <message>
        <source>sent as %1</source>
        <translation>gesendet als %1</translation>
    </message>
    <message>
        <source>failure</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Tool %1</source>
        <translation>Werkzeug %1</translation>
    </message>
    <message>
        <source>arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>first rows</source>
        <translation>erste Zeilen</translation>
    </message>
    <message>
        <source>path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>beantwortet</translation>
    </message>
    <message>
        <source>needs a choice</source>
        <translation>Auswahl nötig</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>verifiziert</translation>
    </message>
    <message>
        <source>thumbs up</source>
        <translation>Daumen hoch</translation>
    </message>
    <message>
        <source>thumbs down</source>
        <translation>Daumen runter</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Erste Zeilen</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>ran</source>
        <translation>ausgeführt</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>ungültig</translation>
    </message>
    <message>
        <source>doubted</source>
        <translation>angezweifelt</translation>
    </message>
    <message>
        <source>no rows</source>
        <translation>keine Zeilen</translation>
    </message>
    <message>
        <source>Attempt %1: %2</source>
        <translation>Versuch %1: %2</translation>
    </message>
    <message>
        <source>what changed</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>Mangel</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>The days to keep traces must be from 0 to %L1.</source>
        <translation>Die Aufbewahrungsdauer für Traces muss zwischen 0 und %L1 Tagen liegen.</translation>
    </message>
    <message>
        <source>The column %1 is gone.</source>
        <translation>Die Spalte %1 gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>The column %1 now holds another kind of value.</source>
        <translation>Die Spalte %1 enthält jetzt eine andere Art von Werten.</translation>
    </message>
    <message>
        <source>The glossary&apos;s meaning of “%1” has changed.</source>
        <translation>Die Bedeutung von „%1“ im Glossar hat sich geändert.</translation>
    </message>
    <message>
        <source>The verified answer to this question is out of date, and was not used. %1</source>
        <translation>Die verifizierte Antwort auf diese Frage ist veraltet und wurde nicht verwendet. %1</translation>
    </message>
    <message>
        <source>This answer is not in your history. %1</source>
        <translation>Diese Antwort steht nicht in Ihrem Verlauf. %1</translation>
    </message>
    <message>
        <source>The condition on “%1” is the wrong way round.</source>
        <translation>Die Bedingung für „%1“ ist ins Gegenteil verkehrt.</translation>
    </message>
    <message>
        <source>The comparison with %1 is not the one that the question gives.</source>
        <translation>Der Vergleich mit %1 ist nicht der aus der Frage.</translation>
    </message>
    <message>
        <source>%1 is tested for a value that the question does not give.</source>
        <translation>%1 wird auf einen Wert geprüft, den die Frage nicht nennt.</translation>
    </message>
    <message>
        <source>It is “%1”.</source>
        <translation>Er lautet „%1“.</translation>
    </message>
    <message>
        <source>An OR lets in rows that the question&apos;s condition keeps out.</source>
        <translation>Ein OR lässt Zeilen zu, die die Bedingung der Frage ausschließt.</translation>
    </message>
    <message>
        <source>%1 is matched with %2, which is not a known join.</source>
        <translation>%1 wird mit %2 abgeglichen; das ist keine bekannte Verknüpfung.</translation>
    </message>
    <message>
        <source>A NATURAL JOIN hides its condition; it needs an ON.</source>
        <translation>Ein NATURAL JOIN verbirgt seine Bedingung; er braucht ein ON.</translation>
    </message>
    <message>
        <source>Nothing joins %1 to %2, so every row meets every other.</source>
        <translation>Nichts verknüpft %1 mit %2, daher wird jede Zeile mit jeder kombiniert.</translation>
    </message>
    <message>
        <source>The question&apos;s condition “%1” is left out.</source>
        <translation>Die Bedingung „%1“ aus der Frage fehlt.</translation>
    </message>
    <message>
        <source>The question names “%1”, which is not read.</source>
        <translation>Die Frage nennt „%1“, das wird aber nicht gelesen.</translation>
    </message>
    <message>
        <source>%1 is tested for a value that it never holds.</source>
        <translation>%1 wird auf einen Wert geprüft, der dort nie vorkommt.</translation>
    </message>
    <message>
        <source>No %1 is spelled “%2”.</source>
        <translation>Kein Wert von %1 lautet „%2“.</translation>
    </message>
    <message>
        <source>Stored values include %1.</source>
        <translation>Gespeichert sind unter anderem %1.</translation>
    </message>
    <message>
        <source>The question&apos;s words for it occur in %1.</source>
        <translation>Die Wörter der Frage dafür kommen in %1 vor.</translation>
    </message>
    <message>
        <source>%1 holds numbers, but is compared with a text.</source>
        <translation>%1 enthält Zahlen, wird aber mit einem Text verglichen.</translation>
    </message>
    <message>
        <source>The question asks for “%1”, which is not worked out.</source>
        <translation>Die Frage verlangt „%1“, das wird aber nicht berechnet.</translation>
    </message>
    <message>
        <source>The question asks for “%1”, but the other end is taken.</source>
        <translation>Die Frage verlangt „%1“, es wird aber das andere Ende genommen.</translation>
    </message>
    <message>
        <source>The question asks for a figure for each “%1”, but nothing is grouped.</source>
        <translation>Die Frage verlangt einen Wert je „%1“, es wird aber nichts gruppiert.</translation>
    </message>
    <message>
        <source>a subquery</source>
        <translation>einer Unterabfrage</translation>
    </message>
    <message>
        <source>a subquery&apos;s figure</source>
        <translation>Werten einer Unterabfrage</translation>
    </message>
    <message>
        <source>%1(DISTINCT …) drops rows that happen to have the same %2.</source>
        <translation>%1(DISTINCT …) verwirft Zeilen, die bei %2 zufällig übereinstimmen.</translation>
    </message>
    <message>
        <source>The join to %1 repeats rows, so %2() takes in some of %3 several times. Aggregate before joining, or filter with IN or EXISTS.</source>
        <translation>Die Verknüpfung mit %1 vervielfacht Zeilen, sodass %2() manches aus %3 mehrfach einbezieht. Aggregieren Sie vor dem Verknüpfen oder filtern Sie mit IN oder EXISTS.</translation>
    </message>
    <message>
        <source>The join to %1 repeats rows, so some of %2 are counted several times. Count its distinct keys.</source>
        <translation>Die Verknüpfung mit %1 vervielfacht Zeilen, sodass manches aus %2 mehrfach gezählt wird. Zählen Sie die eindeutigen Schlüssel.</translation>
    </message>
    <message>
        <source>It reads none of the data.</source>
        <translation>Es liest nichts aus den Daten.</translation>
    </message>
    <message>
        <source>Nothing that it reads stands for %1.</source>
        <translation>Nichts von dem, was es liest, steht für %1.</translation>
    </message>
    <message>
        <source>The privacy settings in %1 are from a newer version of Querent.</source>
        <translation>Die Datenschutzeinstellungen in %1 stammen aus einer neueren Querent-Version.</translation>
    </message>
    <message>
        <source>The privacy settings in %1 cannot be read. Mend or remove the file.</source>
        <translation>Die Datenschutzeinstellungen in %1 können nicht gelesen werden. Reparieren oder entfernen Sie die Datei.</translation>
    </message>
    <message>
        <source>The privacy settings cannot be saved: %1</source>
        <translation>Die Datenschutzeinstellungen können nicht gespeichert werden: %1</translation>
    </message>
    <message>
        <source>(withheld)</source>
        <translation>(zurückgehalten)</translation>
    </message>
    <message>
        <source>The reply is not a short headline and two takeaways.</source>
        <translation>Die Antwort besteht nicht aus einer kurzen Überschrift und zwei Kernaussagen.</translation>
    </message>
    <message>
        <source>The result does not bear out “%1”.</source>
        <translation>Das Ergebnis belegt „%1“ nicht.</translation>
    </message>
    <message>
        <source>The headline says something other than the result does.</source>
        <translation>Die Überschrift sagt etwas anderes als das Ergebnis.</translation>
    </message>
    <message>
        <source>The model&apos;s reply is malformed: it is not a JSON object with SQL in it.</source>
        <translation>Die Antwort des Modells ist fehlerhaft: Sie ist kein JSON-Objekt mit SQL darin.</translation>
    </message>
    <message>
        <source>The repair drops or widens a condition that the question gives.</source>
        <translation>Die Reparatur streicht oder lockert eine Bedingung aus der Frage.</translation>
    </message>
    <message>
        <source>It is in a form that cannot be checked; plainer SQL is needed.</source>
        <translation>In dieser Form lässt es sich nicht prüfen; einfacheres SQL ist nötig.</translation>
    </message>
    <message>
        <source>The table %1 has hidden columns, so it can be read only by its plain name.</source>
        <translation>Die Tabelle %1 hat verborgene Spalten und kann daher nur über ihren einfachen Namen gelesen werden.</translation>
    </message>
    <message>
        <source>No known joins lead from %1 to %2.</source>
        <translation>Von %1 führen keine bekannten Verknüpfungen zu %2.</translation>
    </message>
    <message>
        <source>The model went on calling tools, and wrote no SQL.</source>
        <translation>Das Modell hat immer weiter Werkzeuge aufgerufen und kein SQL geschrieben.</translation>
    </message>
    <message>
        <source>Too many tools were called at once.</source>
        <translation>Es wurden zu viele Werkzeuge auf einmal aufgerufen.</translation>
    </message>
    <message>
        <source>The model took “%1” to mean %2.</source>
        <translation>Das Modell hat „%1“ als %2 gedeutet.</translation>
    </message>
    <message>
        <source>%1 needs the text argument “%2”.</source>
        <translation>%1 benötigt das Textargument „%2“.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>identifies a row</source>
        <translation>identifiziert eine Zeile</translation>
    </message>
    <message>
        <source>names a row</source>
        <translation>benennt eine Zeile</translation>
    </message>
    <message>
        <source>a category</source>
        <translation>eine Kategorie</translation>
    </message>
    <message>
        <source>a flag</source>
        <translation>ein Ja/Nein-Merkmal</translation>
    </message>
    <message>
        <source>a measure</source>
        <translation>eine Kennzahl</translation>
    </message>
    <message>
        <source>a point in time</source>
        <translation>ein Zeitpunkt</translation>
    </message>
    <message>
        <source>free text</source>
        <translation>Freitext</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Ganze Zahl</translation>
    </message>
    <message>
        <source>Exact decimal</source>
        <translation>Exakte Dezimalzahl</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Datum und Uhrzeit</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binärdaten</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>No value repeats</source>
        <translation>Kein Wert wiederholt sich</translation>
    </message>
    <message>
        <source>Different values: about %1</source>
        <translation>Verschiedene Werte: etwa %1</translation>
    </message>
    <message>
        <source>Different values: %1</source>
        <translation>Verschiedene Werte: %1</translation>
    </message>
    <message>
        <source>None missing</source>
        <translation>Keine fehlenden Werte</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Fehlend: %1</translation>
    </message>
    <message>
        <source>Commonest values, with their rows:</source>
        <translation>Häufigste Werte, mit Zeilenzahl:</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>About %1 rows</source>
        <translation>Etwa %1 Zeilen</translation>
    </message>
    <message>
        <source>Rows not counted</source>
        <translation>Zeilen nicht gezählt</translation>
    </message>
    <message>
        <source>None seen</source>
        <translation>Keine gefunden</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Einige</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>No repeats</source>
        <translation>Keine Duplikate</translation>
    </message>
    <message>
        <source>%1, line %2.</source>
        <translation>%1, Zeile %2.</translation>
    </message>
    <message>
        <source>Tables not retrieved: %1.</source>
        <translation>Nicht abgerufene Tabellen: %1.</translation>
    </message>
    <message>
        <source>The judge finds that it tells the same facts.</source>
        <translation>Laut Bewertungsmodell ist die Aussage dieselbe.</translation>
    </message>
    <message>
        <source>the first %1 of %2 rows</source>
        <translation>die ersten %1 von %2 Zeilen</translation>
    </message>
    <message>
        <source>rows: %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>%1 · %2 cases · %3 · %4</source>
        <translation>%1 · %2 Fälle · %3 · %4</translation>
    </message>
    <message>
        <source>no model</source>
        <translation>kein Modell</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>no ship</source>
        <translation>keine Freigabe</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>No ship</source>
        <translation>Keine Freigabe</translation>
    </message>
    <message>
        <source>Every gate is met, on a part of the set.</source>
        <translation>Alle Schwellen sind erreicht, bei einem Teil des Satzes.</translation>
    </message>
    <message>
        <source>Every gate is met.</source>
        <translation>Alle Schwellen sind erreicht.</translation>
    </message>
    <message>
        <source>%1 · gate %2</source>
        <translation>%1 · Schwelle %2</translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation>Als %1 speichern</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>To write SQL</source>
        <translation>Zum Schreiben von SQL</translation>
    </message>
    <message>
        <source>To reword summaries</source>
        <translation>Zum Umformulieren von Zusammenfassungen</translation>
    </message>
    <message>
        <source>As a fallback</source>
        <translation>Als Ersatzmodell</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test läuft…</translation>
    </message>
    <message>
        <source>The headline and the takeaways were reworded by a model.</source>
        <translation>Überschrift und Kernaussagen wurden von einem Modell umformuliert.</translation>
    </message>
    <message>
        <source>Let the model reword the headline and the takeaways</source>
        <translation>Überschrift und Kernaussagen vom Modell umformulieren lassen</translation>
    </message>
    <message>
        <source>joins</source>
        <translation>Verknüpfungen</translation>
    </message>
    <message>
        <source>measures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>categories</source>
        <translation>Kategorien</translation>
    </message>
    <message>
        <source>periods</source>
        <translation>Perioden</translation>
    </message>
    <message>
        <source>figures</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>bands</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>This looks for those with no %1.</source>
        <translation>Gesucht wird nach denen ohne %1.</translation>
    </message>
    <message>
        <source>Nothing that it reads stands for “%1”.</source>
        <translation>Nichts von dem, was gelesen wird, steht für „%1“.</translation>
    </message>
    <message>
        <source>The question asks for a figure for each “%1”, but something else is grouped.</source>
        <translation>Die Frage verlangt eine Zahl je „%1“, gruppiert wird aber nach etwas anderem.</translation>
    </message>
    <message>
        <source>Save the chart as .png, .svg or .pdf</source>
        <translation>Diagramm als .png, .svg oder .pdf speichern</translation>
    </message>
    <message>
        <source>--delete takes a board&apos;s name, and nothing else.</source>
        <translation>--delete erwartet den Namen eines Boards und sonst nichts.</translation>
    </message>
    <message>
        <source>There is not enough memory to draw the chart.</source>
        <translation>Zum Zeichnen des Diagramms reicht der Arbeitsspeicher nicht aus.</translation>
    </message>
    <message>
        <source>%1: top %2</source>
        <translation>%1: die obersten %2</translation>
    </message>
    <message>
        <source>%1: bottom %2</source>
        <translation>%1: die untersten %2</translation>
    </message>
    <message>
        <source>%1 has the same figure.</source>
        <translation>%1 hat denselben Wert.</translation>
    </message>
    <message>
        <source>Next come %1 and others, at %2.</source>
        <translation>Es folgen %1 und weitere mit %2.</translation>
    </message>
    <message>
        <source>It rests on a single value.</source>
        <translation>Grundlage ist ein einziger Wert.</translation>
    </message>
    <message>
        <source>It is taken over %1 values, from %2 to %3.</source>
        <translation>Grundlage sind %1 Werte von %2 bis %3.</translation>
    </message>
    <message>
        <source>By %1, it is %2 for each.</source>
        <translation>Nach %1 liegt der Wert überall bei %2.</translation>
    </message>
    <message>
        <source>By %1, it runs from %2 for %3 to %4 for %5.</source>
        <translation>Nach %1 reicht der Wert von %2 für %3 bis %4 für %5.</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>the form of a date</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>%1K</source>
        <translation>%1 Tsd.</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1 Mio.</translation>
    </message>
    <message>
        <source>%1B</source>
        <translation>%1 Mrd.</translation>
    </message>
    <message>
        <source>%1T</source>
        <translation>%1 Bio.</translation>
    </message>
    <message>
        <source>Try “%1” or “%2”.</source>
        <translation>Versuchen Sie „%1“ oder „%2“.</translation>
    </message>
    <message>
        <source>number of rows where %1</source>
        <translation>Anzahl der Zeilen mit %1</translation>
    </message>
    <message>
        <source>is before</source>
        <translation>liegt vor</translation>
    </message>
    <message>
        <source>is on or before</source>
        <translation>liegt spätestens am</translation>
    </message>
    <message>
        <source>is after</source>
        <translation>liegt nach</translation>
    </message>
    <message>
        <source>is on or after</source>
        <translation>liegt frühestens am</translation>
    </message>
    <message>
        <source>%1 did not change %2</source>
        <translation>%1 blieb %2 unverändert</translation>
    </message>
    <message>
        <source>%1 rose by %2 %3</source>
        <translation>%1 stieg %3 um %2</translation>
    </message>
    <message>
        <source>%1 fell by %2 %3</source>
        <translation>%1 sank %3 um %2</translation>
    </message>
    <message>
        <source>%1 are the same as %2</source>
        <translation>%1: genauso hoch wie %2</translation>
    </message>
    <message>
        <source>%1 is the same as %2</source>
        <translation>%1 ist genauso hoch wie %2</translation>
    </message>
    <message>
        <source>%1 are %2 higher than %3</source>
        <translation>%1: um %2 höher als %3</translation>
    </message>
    <message>
        <source>%1 is %2 higher than %3</source>
        <translation>%1 ist um %2 höher als %3</translation>
    </message>
    <message>
        <source>%1 are %2 lower than %3</source>
        <translation>%1: um %2 niedriger als %3</translation>
    </message>
    <message>
        <source>%1 is %2 lower than %3</source>
        <translation>%1 ist um %2 niedriger als %3</translation>
    </message>
    <message>
        <source>%1 rose. At the other end, %2.</source>
        <translation>Gestiegen: %1. Am anderen Ende: %2.</translation>
    </message>
    <message>
        <source>%1 moved by %2, more than the whole rise of %3</source>
        <translation>%1 änderte sich um %2, mehr als der gesamte Anstieg um %3</translation>
    </message>
    <message>
        <source>%1 moved by %2, more than the whole fall of %3</source>
        <translation>%1 änderte sich um %2, mehr als der gesamte Rückgang um %3</translation>
    </message>
    <message>
        <source>%1 accounts for %2 of the %3 rise</source>
        <translation>Vom Anstieg um %3 entfallen %2 auf %1</translation>
    </message>
    <message>
        <source>%1 accounts for %2 of the %3 fall</source>
        <translation>Vom Rückgang um %3 entfallen %2 auf %1</translation>
    </message>
    <message>
        <source>The total went from %1 to %2, a rise of %3.</source>
        <translation>Die Summe stieg von %1 auf %2, also um %3.</translation>
    </message>
    <message>
        <source>The total went from %1 to %2, a fall of %3.</source>
        <translation>Die Summe sank von %1 auf %2, also um %3.</translation>
    </message>
    <message>
        <source>%1 are %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 are %2 above %3.</source>
        <translation>%1: um %2 höher als %3.</translation>
    </message>
    <message>
        <source>%1 are %2 below %3.</source>
        <translation>%1: um %2 niedriger als %3.</translation>
    </message>
    <message>
        <source>A ranking would show which parts make up most of it.</source>
        <translation>Eine Rangliste würde zeigen, welche Teile das meiste ausmachen.</translation>
    </message>
    <message>
        <source>No one %1 leads: none is highest in more than %2 of %3.</source>
        <translation>Bei %1 liegt niemand klar vorn: höchstens %2 von %3.</translation>
    </message>
    <message>
        <source>%1 are between %2 and %3.</source>
        <translation>%1: zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>%1 is between %2 and %3.</source>
        <translation>%1 liegt zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>They lie %1 days apart.</source>
        <translation>Sie liegen %1 Tage auseinander.</translation>
    </message>
    <message>
        <source>This is taken over all the rows that match.</source>
        <translation>Grundlage sind alle passenden Zeilen.</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>quarters</source>
        <translation>Quartale</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>%1 (filtered)</source>
        <translation>%1 (gefiltert)</translation>
    </message>
    <message>
        <source>in the week of %1</source>
        <translation>in der Woche ab %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a month or a quarter</comment>
        <translation>im Zeitraum %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a year</comment>
        <translation>im Zeitraum %1</translation>
    </message>
    <message>
        <source>%1 of the %2 has no value for %3.</source>
        <translation>%1 von %2 hat keinen Wert für %3.</translation>
    </message>
    <message>
        <source>%1 of the %2 have no value for %3.</source>
        <translation>%1 von %2 haben keinen Wert für %3.</translation>
    </message>
    <message>
        <source>%1 is highest, at %2.</source>
        <translation>%1 liegt mit %2 am höchsten.</translation>
    </message>
    <message>
        <source>%1 is lowest, at %2.</source>
        <translation>%1 liegt mit %2 am niedrigsten.</translation>
    </message>
    <message>
        <source>%1 tie for highest, at %2.</source>
        <translation>%1 liegen mit je %2 am höchsten.</translation>
    </message>
    <message>
        <source>%1 tie for lowest, at %2.</source>
        <translation>%1 liegen mit je %2 am niedrigsten.</translation>
    </message>
    <message>
        <source>a weak positive link</source>
        <translation>ein schwacher positiver Zusammenhang</translation>
    </message>
    <message>
        <source>a weak negative link</source>
        <translation>ein schwacher negativer Zusammenhang</translation>
    </message>
    <message>
        <source>a moderate positive link</source>
        <translation>ein mittlerer positiver Zusammenhang</translation>
    </message>
    <message>
        <source>a moderate negative link</source>
        <translation>ein mittlerer negativer Zusammenhang</translation>
    </message>
    <message>
        <source>a strong positive link</source>
        <translation>ein starker positiver Zusammenhang</translation>
    </message>
    <message>
        <source>a strong negative link</source>
        <translation>ein starker negativer Zusammenhang</translation>
    </message>
    <message>
        <source>With %1 over %2, the points average %3 in %4, against %5 for the rest.</source>
        <translation>Wo %1 über %2 liegt, beträgt %4 im Schnitt %3, sonst %5.</translation>
    </message>
    <message>
        <source>%1 are above target in %2</source>
        <translation>%1: über dem Ziel für %2</translation>
    </message>
    <message>
        <source>%1 is above target in %2</source>
        <translation>%1 liegt über dem Ziel für %2</translation>
    </message>
    <message>
        <source>The low point of %1 was %2, %3.</source>
        <translation>Der Tiefpunkt von %1 lag bei %2, %3.</translation>
    </message>
    <message>
        <source>From first to last, that is a rise of %1, with no step down.</source>
        <translation>Vom ersten bis zum letzten Wert ist das ein Anstieg um %1, ohne jeden Rückgang.</translation>
    </message>
    <message>
        <source>From first to last, that is a rise of %1.</source>
        <translation>Vom ersten bis zum letzten Wert ist das ein Anstieg um %1.</translation>
    </message>
    <message>
        <source>From first to last, that is a fall of %1, with no step up.</source>
        <translation>Vom ersten bis zum letzten Wert ist das ein Rückgang um %1, ohne jeden Anstieg.</translation>
    </message>
    <message>
        <source>From first to last, that is a fall of %1.</source>
        <translation>Vom ersten bis zum letzten Wert ist das ein Rückgang um %1.</translation>
    </message>
    <message>
        <source>The rows after these were not read, so no total or share is given.</source>
        <translation>Die folgenden Zeilen wurden nicht gelesen, daher fehlen Summe und Anteile.</translation>
    </message>
    <message>
        <source>Read as missing in %1: %2. The text is kept in %3.</source>
        <translation>In %1 als fehlend gelesen: %2. Der Text bleibt in %3 erhalten.</translation>
    </message>
    <message>
        <source>In %1, each quarter is held as its first day.</source>
        <translation>In %1 steht für jedes Quartal sein erster Tag.</translation>
    </message>
    <message>
        <source>In %1, numbers that may stand for a missing value were left as they are: %2.</source>
        <translation>In %1 blieben Zahlen unverändert, die für einen fehlenden Wert stehen könnten: %2.</translation>
    </message>
    <message>
        <source>The apostrophes that keep a spreadsheet from running text as a formula were taken off.</source>
        <translation>Die Apostrophe, die eine Tabellenkalkulation daran hindern, Text als Formel auszuführen, wurden entfernt.</translation>
    </message>
    <message>
        <source>It has more than 1 GB of text in %L1 rows of one column.</source>
        <translation>In %L1 Zeilen einer Spalte steht mehr als 1 GB Text.</translation>
    </message>
    <message>
        <source>The cached copy of the data was damaged, and has been removed. Try again.</source>
        <translation>Die zwischengespeicherte Kopie der Daten war beschädigt und wurde entfernt. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>Der Port muss eine Zahl von 1 bis 65535 sein.</translation>
    </message>
    <message>
        <source>%1 was written to while it was being read. Try again.</source>
        <translation>%1 wurde während des Lesens geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Spans that %1 did not take: %2.</source>
        <translation>Spans, die %1 nicht angenommen hat: %2.</translation>
    </message>
    <message>
        <source>“%1 %2” must hold for all related rows, but one is enough to pass. Use NOT EXISTS.</source>
        <translation>„%1 %2“ muss für alle zugehörigen Zeilen gelten, doch hier genügt eine. Verwenden Sie NOT EXISTS.</translation>
    </message>
    <message>
        <source>The count takes in the same %1 several times. Count its distinct values.</source>
        <translation>Die Zählung erfasst %1 mehrfach. Zählen Sie die verschiedenen Werte.</translation>
    </message>
    <message>
        <source>count(*) counts one where the LEFT JOIN finds no row of %1. Count a column of it.</source>
        <translation>count(*) zählt eins, wo der LEFT JOIN keine Zeile von %1 findet. Zählen Sie eine Spalte daraus.</translation>
    </message>
    <message>
        <source>A pivot names its columns after values, which are not shared.</source>
        <translation>Ein Pivot benennt seine Spalten nach Werten, und diese werden nicht weitergegeben.</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>The window cannot be opened: %1. Set DISPLAY to a desktop that is running, or use a command that needs none; see querent --help.</source>
        <translation>Das Fenster lässt sich nicht öffnen: %1. Setzen Sie DISPLAY auf einen laufenden Desktop oder verwenden Sie einen Befehl, der keinen braucht; siehe querent --help.</translation>
    </message>
    <message>
        <source>The name of the file to write is not UTF-8. Choose another.</source>
        <translation>Der Name der zu schreibenden Datei ist nicht in UTF-8. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>“%1” is the total of %2, so it is left out.</source>
        <translation>„%1“ ist die Summe über %2 und wird daher weggelassen.</translation>
    </message>
    <message>
        <source>“%1” is the total of %2, so its parts are not added to it.</source>
        <translation>„%1“ ist die Summe über %2, daher werden die Teile nicht hinzugezählt.</translation>
    </message>
    <message>
        <source>%1 holds lists, so every row that lists “%2” counts.</source>
        <translation>%1 enthält Listen, daher zählt jede Zeile, die „%2“ aufführt.</translation>
    </message>
    <message>
        <source>%1 cannot be opened, because a name in its path is not UTF-8. Rename that file or folder.</source>
        <translation>%1 lässt sich nicht öffnen, weil ein Name im Pfad nicht in UTF-8 ist. Benennen Sie diese Datei oder diesen Ordner um.</translation>
    </message>
    <message>
        <source>A collector is busy, and asked for no traces before %1.</source>
        <translation>Ein Collector ist ausgelastet und möchte vor %1 keine Traces erhalten.</translation>
    </message>
    <message>
        <source>%1 is not recorded for each of these groups.</source>
        <translation>%1 ist nicht für jede dieser Gruppen erfasst.</translation>
    </message>
    <message>
        <source>income</source>
        <translation>Einnahmen</translation>
    </message>
    <message>
        <source>spending</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>%1 rose in %2 periods, most of all %3</source>
        <translation>%1 stieg in %2 Zeiträumen, am stärksten %3</translation>
    </message>
    <message>
        <source>%1 fell in %2 periods, most of all %3</source>
        <translation>%1 fiel in %2 Zeiträumen, am stärksten %3</translation>
    </message>
    <message>
        <source>%1 is kept as numbers, because there is no telling from which day they count: %2.</source>
        <translation>%1 bleibt eine Zahlenspalte, da unklar ist, ab welchem Tag gezählt wird: %2.</translation>
    </message>
    <message>
        <source>with every %1</source>
        <translation>mit allen Werten von %1</translation>
    </message>
    <message>
        <source>The change is that in %1.</source>
        <translation>Gemeint ist die Veränderung in %1.</translation>
    </message>
    <message>
        <source>with %1 and %2 in a different %3</source>
        <translation>bei denen %1 und %2 in %3 abweichen</translation>
    </message>
    <message>
        <source>with %1 and %2 in the same %3</source>
        <translation>bei denen %1 und %2 in %3 übereinstimmen</translation>
    </message>
    <message>
        <source>A higher %1 was taken to be better.</source>
        <translation>Bei %1 gilt ein höherer Wert als besser.</translation>
    </message>
    <message>
        <source>“%1” is %2 in %3.</source>
        <translation>„%1“ ist %2 in %3.</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>on their first %1</source>
        <translation>beim jeweils frühesten Wert von %1</translation>
    </message>
    <message>
        <source>“%1” was taken to mean %2:00 to %3:59.</source>
        <translation>„%1“ wurde als %2:00 bis %3:59 Uhr verstanden.</translation>
    </message>
    <message>
        <source>“%1” was set aside, and what follows it was answered.</source>
        <translation>„%1“ wurde übergangen; beantwortet wurde, was danach folgt.</translation>
    </message>
    <message>
        <source>“%1” goes by %2 and %3.</source>
        <translation>„%1“ richtet sich nach %2 und %3.</translation>
    </message>
    <message>
        <source>“%1” sets %2 against %3.</source>
        <translation>„%1“ vergleicht %2 mit %3.</translation>
    </message>
    <message>
        <source>%1 is in several currencies, so %2 was taken.</source>
        <translation>%1 liegt in mehreren Währungen vor, daher wurde %2 verwendet.</translation>
    </message>
    <message>
        <source>where %1 rose</source>
        <translation>wo %1 stieg</translation>
    </message>
    <message>
        <source>where %1 fell</source>
        <translation>wo %1 fiel</translation>
    </message>
    <message>
        <source>where it rose</source>
        <translation>wo der Wert stieg</translation>
    </message>
    <message>
        <source>where it fell</source>
        <translation>wo der Wert fiel</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>%1 is in several currencies, so each is shown apart.</source>
        <translation>%1 liegt in mehreren Währungen vor, daher wird jede einzeln gezeigt.</translation>
    </message>
    <message>
        <source>%1 is in several currencies. Which is meant?</source>
        <translation>%1 liegt in mehreren Währungen vor. Welche ist gemeint?</translation>
    </message>
    <message>
        <source>%1 is repeated on every line of one %2</source>
        <translation>%1 wiederholt sich in jeder Zeile je %2</translation>
    </message>
    <message>
        <source>%1, so it cannot be split by what differs between the lines.</source>
        <translation>%1 und lässt sich daher nicht nach dem aufteilen, worin sich die Zeilen unterscheiden.</translation>
    </message>
    <message>
        <source>%1, and some lines have no %2, so it is unclear which amounts are repeats.</source>
        <translation>%1, und in manchen Zeilen fehlt %2, daher ist unklar, welche Beträge Wiederholungen sind.</translation>
    </message>
    <message>
        <source>%1, so it is taken once for each.</source>
        <translation>%1 und wird daher nur je einmal gezählt.</translation>
    </message>
    <message>
        <source>%1, so ask for it apart from %2.</source>
        <translation>%1; fragen Sie daher getrennt von %2 danach.</translation>
    </message>
    <message>
        <source>Spellings such as “%1” and “%2” were taken as one.</source>
        <translation>Schreibweisen wie „%1“ und „%2“ wurden zusammengefasst.</translation>
    </message>
    <message>
        <source>The %1 is that of the latest %2.</source>
        <translation>%1 ist der Stand zum neuesten Wert von %2.</translation>
    </message>
    <message>
        <source>%1 runs on from row to row, so its total would mean nothing. Ask for the latest rows instead.</source>
        <translation>%1 wird von Zeile zu Zeile fortgeschrieben, eine Summe wäre daher ohne Aussage. Fragen Sie stattdessen nach den neuesten Zeilen.</translation>
    </message>
    <message>
        <source>among the top %1 by %2</source>
        <translation>unter den obersten %1 nach %2</translation>
    </message>
    <message>
        <source>among the bottom %1 by %2</source>
        <translation>unter den untersten %1 nach %2</translation>
    </message>
    <message>
        <source>in the %1</source>
        <translation>zur Tageszeit %1</translation>
    </message>
    <message>
        <source>top and bottom %1 by %2</source>
        <translation>oberste und unterste %1 nach %2</translation>
    </message>
    <message>
        <source>%1, and keeps the first %2</source>
        <translation>%1 und behält die ersten %2</translation>
    </message>
</context>
<context>
    <name>querent::TraceDetail</name>
    <message>
        <source>Run again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Parts of the trace</source>
        <translation>Teile des Traces</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Ask this again of today&apos;s data and glossary, and compare</source>
        <translation>Mit aktuellen Daten und aktuellem Glossar erneut fragen und vergleichen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>%1 This answer is not used until it is verified again.</source>
        <translation>%1 Diese Antwort wird erst wieder verwendet, wenn sie erneut verifiziert ist.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
</context>
<context>
    <name>querent::TraceFilterBar</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Any source</source>
        <translation>Alle Quellen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Jeder Status</translation>
    </message>
    <message>
        <source>Writer</source>
        <translation>Verfasser</translation>
    </message>
    <message>
        <source>Any writer</source>
        <translation>Alle Verfasser</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Feedback</translation>
    </message>
    <message>
        <source>Any feedback</source>
        <translation>Jedes Feedback</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jeder Zeitraum</translation>
    </message>
    <message>
        <source>Search questions, answers and SQL</source>
        <translation>Fragen, Antworten und SQL durchsuchen</translation>
    </message>
    <message>
        <source>Thumbs up</source>
        <translation>Daumen hoch</translation>
    </message>
    <message>
        <source>Thumbs down</source>
        <translation>Daumen runter</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>Before those 30</source>
        <translation>Älter als 30 Tage</translation>
    </message>
</context>
<context>
    <name>querent::TraceGraph</name>
    <message>
        <source>The path through the graph</source>
        <translation>Der Weg durch den Graphen</translation>
    </message>
</context>
<context>
    <name>querent::TraceList</name>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Writer</source>
        <translation>Verfasser</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Gefragt</translation>
    </message>
    <message>
        <source>verified, and out of date</source>
        <translation>verifiziert, aber veraltet</translation>
    </message>
</context>
<context>
    <name>querent::TraceSettingsDialog</name>
    <message>
        <source>Off; such as http://localhost:4318</source>
        <translation>Aus; etwa http://localhost:4318</translation>
    </message>
    <message>
        <source>Off; such as http://localhost:5173/api</source>
        <translation>Aus; etwa http://localhost:5173/api</translation>
    </message>
    <message>
        <source>%1 Waiting: %L2.</source>
        <translation>%1 Wartend: %L2.</translation>
    </message>
    <message>
        <source>For Opik&apos;s cloud only</source>
        <translation>Nur für die Opik-Cloud</translation>
    </message>
    <message>
        <source>Unchanged; kept in the system&apos;s keychain</source>
        <translation>Unverändert; im Schlüsselbund des Systems gespeichert</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>With 0 days, traces stay until you delete them. Pinned and verified answers, and those waiting for review, never expire. Collectors get new traces, without values unless the source&apos;s privacy choice shares them.</source>
        <translation>Bei 0 Tagen bleiben Traces, bis Sie sie löschen. Angeheftete, verifizierte und noch zu prüfende Antworten verfallen nie. Collectors erhalten neue Traces – ohne Werte, sofern die Datenschutzeinstellung der Quelle sie nicht freigibt.</translation>
    </message>
    <message>
        <source>Days to keep traces</source>
        <translation>Traces aufbewahren (Tage)</translation>
    </message>
    <message>
        <source>OTLP collector</source>
        <translation>OTLP-Collector</translation>
    </message>
    <message>
        <source>Opik</source>
        <translation>Opik</translation>
    </message>
    <message>
        <source>Opik project</source>
        <translation>Opik-Projekt</translation>
    </message>
    <message>
        <source>Opik workspace</source>
        <translation>Opik-Arbeitsbereich</translation>
    </message>
    <message>
        <source>Opik key</source>
        <translation>Opik-Schlüssel</translation>
    </message>
    <message>
        <source>Keeping and sending traces</source>
        <translation>Traces aufbewahren und senden</translation>
    </message>
</context>
<context>
    <name>querent::TraceView</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Input and output</source>
        <translation>Ein- und Ausgabe</translation>
    </message>
    <message>
        <source>%1 attempts at SQL</source>
        <translation>%1 SQL-Versuche</translation>
    </message>
</context>
<context>
    <name>querent::TracesMenu</name>
    <message>
        <source>Export these traces…</source>
        <translation>Diese Traces exportieren…</translation>
    </message>
    <message>
        <source>Open a review file…</source>
        <translation>Prüfdatei öffnen…</translation>
    </message>
    <message>
        <source>Delete these traces…</source>
        <translation>Diese Traces löschen…</translation>
    </message>
    <message>
        <source>Keeping and sending…</source>
        <translation>Aufbewahren und senden…</translation>
    </message>
    <message>
        <source>Traces exported: %L1. Values are left out unless their source shares them.</source>
        <translation>Exportierte Traces: %L1. Werte sind nur enthalten, wenn ihre Quelle sie freigibt.</translation>
    </message>
    <message>
        <source>Review files (*.jsonl)</source>
        <translation>Prüfdateien (*.jsonl)</translation>
    </message>
    <message>
        <source>Open a review file</source>
        <translation>Prüfdatei öffnen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Every trace that the list&apos;s search and filters match is deleted for good, with its feedback. Verified and pinned answers stay.</source>
        <translation>Alle Traces, die zu Suche und Filtern der Liste passen, werden samt Feedback endgültig gelöscht. Verifizierte und angeheftete Antworten bleiben erhalten.</translation>
    </message>
    <message>
        <source>Delete these traces?</source>
        <translation>Diese Traces löschen?</translation>
    </message>
    <message>
        <source>Traces deleted: %L1.</source>
        <translation>Gelöschte Traces: %L1.</translation>
    </message>
    <message>
        <source>Reading a review file</source>
        <translation>Prüfdatei wird gelesen</translation>
    </message>
    <message>
        <source>Deleting traces</source>
        <translation>Traces werden gelöscht</translation>
    </message>
</context>
<context>
    <name>querent::TracesPage</name>
    <message>
        <source>Which traces</source>
        <translation>Welche Traces</translation>
    </message>
    <message>
        <source>Traces; choose two to compare them</source>
        <translation>Traces; wählen Sie zwei zum Vergleichen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verifiziert</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>Verwalten</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>No traces yet</source>
        <translation>Noch keine Traces</translation>
    </message>
    <message>
        <source>Each question that you ask is kept here, with how it was answered.</source>
        <translation>Jede Ihrer Fragen wird hier gespeichert, samt dem Weg zur Antwort.</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nichts zu prüfen</translation>
    </message>
    <message>
        <source>Answers that get a thumbs up or down wait here to be verified, corrected or dismissed.</source>
        <translation>Antworten mit Daumen hoch oder runter warten hier darauf, verifiziert, korrigiert oder verworfen zu werden.</translation>
    </message>
    <message>
        <source>No verified answers</source>
        <translation>Keine verifizierten Antworten</translation>
    </message>
    <message>
        <source>Verify an answer, and its question gets the same SQL from then on.</source>
        <translation>Wenn Sie eine Antwort verifizieren, erhält ihre Frage von da an dasselbe SQL.</translation>
    </message>
    <message>
        <source>No trace matches</source>
        <translation>Kein passender Trace</translation>
    </message>
    <message>
        <source>Try fewer words or filters.</source>
        <translation>Versuchen Sie es mit weniger Wörtern oder Filtern.</translation>
    </message>
    <message>
        <source>Ctrl-click a second trace to compare the two.</source>
        <translation>Klicken Sie mit gedrückter Strg-Taste auf einen zweiten Trace, um beide zu vergleichen.</translation>
    </message>
    <message>
        <source>To review (%1)</source>
        <translation>Zu prüfen (%1)</translation>
    </message>
    <message>
        <source>Verified (%L1 out of date)</source>
        <translation>Verifiziert (%L1 veraltet)</translation>
    </message>
</context>
<context>
    <name>querent::UnrunSql</name>
    <message>
        <source>This SQL will be lost when the window closes. %1</source>
        <translation>Dieses SQL geht beim Schließen des Fensters verloren. %1</translation>
    </message>
</context>
<context>
    <name>querent::WelcomeCard</name>
    <message>
        <source>Open files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Connect to a database…</source>
        <translation>Mit einer Datenbank verbinden…</translation>
    </message>
    <message>
        <source>Drop your own files anywhere in this window</source>
        <translation>Ziehen Sie eigene Dateien irgendwo in dieses Fenster</translation>
    </message>
    <message>
        <source>CSV, Excel, Parquet, JSON or SQLite. They are only ever read.</source>
        <translation>CSV, Excel, Parquet, JSON oder SQLite. Sie werden nur gelesen, nie verändert.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt verwendet</translation>
    </message>
</context>
</TS>
