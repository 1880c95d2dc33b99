<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>querent::AddressForm</name>
    <message>
        <source>Keep the password in the system&apos;s keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MySQL or MariaDB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the server offers it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required, and verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>localhost, or paste a URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s, or a PEM file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schemas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TLS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other databases, if any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::AnswerPage</name>
    <message>
        <source>Which do you mean?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer to that one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guard blocked this SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a query, then run it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::AnswerTools</name>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This SQL was not trusted. Check it, then run it yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written by a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wrote the SQL. Check how it was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reviewer approved this SQL for this question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reworded by a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figures were checked against the result.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::BoardPage</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is pinned yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask a question and choose Pin. Its answer is kept here, to refresh with newer data and to share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refreshing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From its own data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the data that is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From other files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As one HTML file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh the board from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name heads the board when you share it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the board?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” and its pins will be gone. Your data is not touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::CaseDetail</name>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No case passes the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::CaseModel</name>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::CaseTable</name>
    <message>
        <source>Search the cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 of %3 passed)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::ChartButton</name>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::ChartCard</name>
    <message>
        <source>Only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the rows of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::ChartForm</name>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By name or date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the columns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::ChartView</name>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::ChoiceCard</name>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewords summaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it fails, try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Querent answers common questions without a model. A model gets only the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local model, once one is downloaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model that writes SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing else. To add a model, choose Use beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try %1 first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions stay on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions can go to a hosted service</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::ConnectDialog</name>
    <message>
        <source>Test and list tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection works. Tables and views found: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password was not stored. %1 Connect again to go on without storing it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::DataPage</name>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No data is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop files on this window to see their columns, rows and joins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n column</numerusform>
            <numerusform>%n columns</numerusform>
        </translation>
    </message>
    <message>
        <source>An arrow points to the row referred to. A dashed one was found from names and values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No joins were found. You can declare one in the glossary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a table to see its own joins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joined tables that are not drawn: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::DataPanel</name>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a table or column</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::DetailTabs</name>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No SQL has reached the guard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guard allowed it: one statement that only reads, with every name known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::DownloadRow</name>
    <message>
        <source>Download of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the download of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloaded · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::DropZones</name>
    <message>
        <source>Add to the open files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::EvaluatePage</name>
    <message>
        <source>Choose a golden set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gates…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 cases, spread over the set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it good enough on your data?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a golden set: a file of questions with their right answers. Each sample comes with one, and reviewed answers can be added to yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set has not been run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quick run takes %1 cases, and a full run all of them. Verified answers are not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a golden set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golden sets (*.jsonl)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluating %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::ExportButton</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export or copy this answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the answer as rich text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the answer as Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1 row as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1 rows as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the chart as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filtered rows as %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rows as %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart as %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::FeedbackBar</name>
    <message>
        <source>Right: nominate it for verifying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong: add a note or corrected SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More feedback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note or corrected SQL…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to golden cases…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss from the review queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify the correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this SQL whenever this question is asked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::FeedbackDialog</name>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrected SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should the answer have been?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send for review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the SQL, if you can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell the reviewer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::FindBar</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous (Shift+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::GatesDialog</name>
    <message>
        <source>%1 must be over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the model judge relevance, if one is set up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run cases in parallel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use for the next run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gates</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill from a data dictionary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own words for this data: synonyms, measures, named filters and joins.
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your changes are not saved. Cancel again to discard them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a data dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv *.tsv *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::HistoryPanel</name>
    <message>
        <source>Earlier answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear this data&apos;s history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear this data&apos;s history?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its questions and traces are deleted, except those that are verified or pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::HostedCard</name>
    <message>
        <source>Enter the service&apos;s address first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter the service&apos;s key first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the models, or type a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gets questions and the names of tables and columns, but no values unless shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored in the system keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes into the system keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if it needs one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking for its models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected. Models to choose from: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::LimitsDialog</name>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most seconds for a query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most rows for a chart and its summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most tables shown to a model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::LocalCard</name>
    <message>
        <source>Schema search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds tables by meaning; comes with each model above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a GGUF file of your own…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloaded once from Hugging Face, then run by Querent itself, offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::LookMenus</name>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions that are not in English need a model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::ModelButton</name>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the model instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think harder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a model may see…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes the questions that Querent cannot answer itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Querent answers by itself, and nothing is sent to a model.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::ModelsPage</name>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Querent was started with --model %1, which holds until it is closed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::NodeStrip</name>
    <message>
        <source>%L1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::OpenBoard</name>
    <message>
        <source>Saved the board as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::OpenData</name>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shop sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insurance sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 and %n more file</numerusform>
            <numerusform>%1 and %n more files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>querent::Opener</name>
    <message>
        <source>Open files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files to these…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a database…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that Querent keeps about it is deleted: history, verified answers, saved queries, corrections and its answers on boards. The data itself is not touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data files (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::PinButton</name>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin this answer to a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin to a new board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board keeps answers together, to refresh and to share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::PrivacyDialog</name>
    <message>
        <source>Share this data&apos;s values with hosted models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hosted model gets your question and the names and types of columns. Values are matched on this computer afterwards. A model that Querent runs here sees values too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample rows, results and stored spellings are then sent, and kept in exported traces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide from every model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::QuestionBar</name>
    <message>
        <source>Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a question first, such as “what can I ask?”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask a follow-up, or a new question…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask about your data…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::QuestionEdit</name>
    <message>
        <source>Completions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::ReceiptDialog</name>
    <message>
        <source>What was set aside or assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget my corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How %1 was read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remembered, and the table was read again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it was read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day first: 03/04 is 3 April</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first: 03/04 is March 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the column this way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct or confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Rows read: %2  ·  Rows set aside: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was set aside or assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::ReplyCard</name>
    <message>
        <source>Word to teach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a column, or “price times quantity”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach and ask again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach Querent a word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept in this data&apos;s glossary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a model for harder questions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::RowPages</name>
    <message>
        <source>At most %L1 cells can be copied. Export the result instead.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::RunView</name>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run to compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last run, which is not kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this run?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::SavedMenu</name>
    <message>
        <source>Save this query…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a view for questions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its SQL cannot be brought back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept for this data, in place of any of the same name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions and SQL can then name it like a table. Your data is not changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::Shell</name>
    <message>
        <source>Ctrl+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a model may see…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQL that you typed and did not run was kept. “Write SQL” brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::SqlNotes</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Query plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change from the generated SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes from the generated SQL</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::SqlPane</name>
    <message>
        <source>SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format the SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the query plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with the generated SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run selection</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::StartPage</name>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
    <message>
        <source>Try asking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Querent itself reads questions in English. Those in other languages need a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open some data to begin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::StudioWindow</name>
    <message>
        <source>Querent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – Querent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Querent closes as soon as this is done:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::TablePane</name>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy with headings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort, lowest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort, highest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>More than %Ln row(s)</source>
        <translation>
            <numerusform>More than %Ln row</numerusform>
            <numerusform>More than %Ln rows</numerusform>
        </translation>
    </message>
    <message>
        <source>No row matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first %1 can be scrolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column&apos;s sum %1, average %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::TablePicker</name>
    <message>
        <source>Find a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables in play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2. The others cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of them. Test the connection to choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As chosen before. Test the connection to change them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::TableTree</name>
    <message>
        <source>Tables and columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See or correct how this table was read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2
Double-click to browse it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::Tasks</name>
    <message>
        <source>This has to finish first: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::TileCard</name>
    <message>
        <source>Arrange or remove this answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::TileGrid</name>
    <message>
        <source>Move earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::Tr</name>
    <message>
        <source>Cannot save the chart as %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a slice cannot show a negative value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these rows are not the whole, so their slices would overstate their shares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result is split in two ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these figures do not add up to a whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result has no category or time to draw along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its categories have no order of their own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result is not counted in bands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs one figure for each of several points in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would join points whose neighbours were left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result has no figures to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result has many figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs two measures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 is drawn, because %2. This is a %3 instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>single figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bar chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>horizontal bar chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>area chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pie chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scatter plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>box plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn from the first %1 rows of a longer result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows with no %1 are not drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 largest of %2 series are drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 points are drawn, the extremes among them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 are drawn singly; “Other” adds up the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 are drawn; the table has the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Q%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Q%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest table is %1, with %2; the tables are linked by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 to work with and %2 to split by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This data has %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a count, a total or a list, using these names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all different</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 different</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for the chosen rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number of %1 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>average %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lowest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>highest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>commonest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correlation of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard deviation of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>percentile of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>divided by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>followed by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is one of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is none of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number of rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>different %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 across rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 along the rows in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each different %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> for each %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, where %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, keeping groups where %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, leaving out %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, if also among %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, together with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, highest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, sorted by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, then </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, skipping %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, keeping the first %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 joined with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works out “%1” as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not so that %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value that depends on whether %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a computed value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value computed from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moved the other way, by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 shown changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each has the same figure in both periods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rose by %2, the largest move shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fell by %2, the largest move shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves %1 for all the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is about 1 in %1, leaving %2 for all the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data behind it runs from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is highest in every %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moved most, from %2 %3 to %4 %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads overall, with %2 of the %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1, they run from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask with fewer conditions to see it beside others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no value for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a condition to narrow the list, or count it by a category.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list starts with %1 and ends with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the group with no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the week of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 covers only %2 to %3, so it cannot be compared with a whole period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number of </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fewest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lowest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the highest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 has a figure for %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have the same %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of these %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2, at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tie for %2, at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the total of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes up %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top %1 of %2 make up %3 of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 is below zero, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 are below zero, down to %3 for %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next comes %1, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the next, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 below %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is only %2 above %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 above %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next to no link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A curved link, or one within groups, would not show in this figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving together does not show that one causes the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the correlation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A straight line through the points accounts for %1 of the variation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in these rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 show %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points shown have %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over %1 the correlation is %2, on a scale from -1 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not move in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The low point was %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the largest rise was %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sharpest fall was %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stayed at %2 throughout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rose from %2 %3 to %4 %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fell from %2 %3 to %4 %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reached %2 %3, the highest shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 peaked at %2, first %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 peaked at %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It peaked at %1 %2 and ended %3 below that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It bottomed out at %1 %2 and ended %3 above that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was %2 above the same period a year earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was %2 below the same period a year earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest move was a rise of %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest move was a fall of %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a wider period or fewer conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query ran, and no row meets all of its conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no value for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No matching row has a value to work from, which is not the same as zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing the first %1 of a longer result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest were not read, so no total, share or ranking is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a condition, group the rows, or raise the row limit to see everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split it by %1 to see where it differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next, split %1 by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a column headed Column, and one headed Description, Synonyms or Values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write a join as: join table.column = table.column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line starts with term, describe, join, fiscal year start or #</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this Querent reads version %1 of the format only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write an entry as: term phrase = meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of the glossary: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source># One entry a line. Remove the # from an example to use it.
# term revenue = [Price] times [Quantity]
# term active = [Status] is ACT
# describe orders.Total = What the customer paid, with tax
# join orders.Buyer = customers.Id
# fiscal year start = April
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glossary %1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glossary %1 cannot be saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in row %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, such as %2 in row %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is kept as text, so that no digit is lost from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is kept as text, because it holds more than numbers: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is kept as text, because it has both day-first and month-first dates, so there is no telling how to read %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is kept as text, because it holds more than dates: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has both decimal points and decimal commas, and each cell was read as it is written: see %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2 was read as having a thousands separator, not decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2 was read as having decimals, not a thousands separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not made whole, because that would change its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was read with decimal commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds percentages as fractions: 25% is 0.25.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, numbers without a percent sign were left as they are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>day first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>month first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was read %2: %3 is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every date in %1 could be day first or month first. It was read %2: %3 is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has times in several zones, so all were changed to UTC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds times as they are written, without their zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, years of two digits were read as 1950 to 2049.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, each month is held as its first day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, numbers were read as dates: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as missing in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out of %1 as unreadable: %2. The text is kept in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the header more than once, so a repeat is named %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more cells than names in %1. They are kept in numbered columns, and the cells before them may be out of place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are fewer cells than names in %1. The last were taken as missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is %1 together; %2 says where each row is from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing from %2 of the %3 tables, such as %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is text here, because its type differs between the tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in different units or currencies in different tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is %1 with a row for each of the columns from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out, because it does not hold numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a line of more than %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark is never closed, so each line was read as one row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a web page, XML or PDF. Save its table as CSV or xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an ordinary file. Save its contents to one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 holds no CSV, Excel, Parquet, JSON or SQLite file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file was named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %L1 files can be opened together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read as rows, being outside the list of records: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid JSON at line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged or cut short: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its table %1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be read to its end. It may have changed just now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its encoding, %1, is not supported. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not text, nor any other kind of file that Querent reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text was read as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some bytes are not %1, and show as �.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged or cut short, and cannot be unzipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a password, is older than Excel 97, or is not a workbook. Save it as xlsx without a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged or cut short. Open it in a spreadsheet and save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged labels were copied down into %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read though hidden in the sheet: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No result was saved for the formula in %1, so it is missing. Open the workbook in a spreadsheet and save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden sheets were not read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a password. Save it without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a zip file but not an xlsx workbook. Unzip it, or save it as xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a cell of more than %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a row of more than 1 GB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %L1 empty cells between its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is zipped more than once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 tables. This one starts at row %3, column %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spaces were trimmed from the ends of cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped as empty: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside as drawn lines: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside as repeats of the header: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside as totals, so that nothing is counted twice: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside as totals, though the other rows do not add up to them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept as data, though they may be totals: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside below the table: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as headings of the rows below them, and put in a column of their own: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside as remarks: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept as data, though only the first cell is filled: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside above the table: %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 was read as data, not as a header, so the columns are numbered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column names were joined from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 was taken as the header, though it could be data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds more than %L1 tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unzips to more than %1 GB, or to more than %2 times its size. Unzip it first if you trust it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no cells to paste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pasted cells could not be saved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not read from a file of its own. Correct the tables that it is made from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The correction could not be saved in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no header row to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no row %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no column %2 that can be corrected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column cannot be read as binary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column needs a name that no other in its table has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its corrections are damaged or from a newer Querent. Mend or remove %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model refused to answer. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s reply was cut off at its length limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s reply was empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s reply is malformed: it is not a JSON object with SQL in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No data is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glossary %1 cannot be read. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample cannot be written to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>notice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows, %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and more exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works out values without reading a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result was cut at the row limit of %1; more rows exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>headline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>takeaways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>explanation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>writer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>planner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sent as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model finds that this data cannot answer that. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the planner off and no model chosen, nothing can write SQL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>planner declined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer without SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tables and columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stored values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 is spelled “%2”. Stored values include %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was read as “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allowed: one statement that only reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unique nouns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>execute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>format results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>format chart data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DuckDB gave no reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SQL cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SQL is nested too deeply, or holds a number that is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query was stopped at its time limit of %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is locked by another program that is writing to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a SQLite database, or it is encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds an unfinished write. Open it once in the program that made it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no SQL statement to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SQL holds a placeholder; write the value in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no permission to read %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some that exist: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that exist: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SQL is longer than %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SQL holds a NUL character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one statement can be run at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Querent only reads: the SQL must be a single SELECT statement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reaches outside the open data, which is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no table %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>identifies a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a point in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact decimal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different values: about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different values: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  … and %1 more; use --json or a pipe to see all.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-- Written by a model
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display for the studio, so here is a sample answer.

? %1

</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
To go on:
  querent ask &quot;%1&quot;
  querent ask your-file.csv -q &quot;your question&quot; --chart answer.png
  querent --help
In a checkout, write ./run for querent.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer a question, or one a line from standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run one reading statement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show tables, columns, joins and how files were read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct or confirm how a file is read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or add to the sources&apos; glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question or the SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON, one line an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add each step&apos;s input, output and time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return at most N rows (default %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop a query or a model call after this long (default %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave every question to the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table to correct, where there are several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row that holds the column names; 0 for none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column to correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text, integer, decimal, real, boolean, date, time or datetime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>day-first or month-first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the table&apos;s corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a term to the glossary; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the glossary from a data dictionary in CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs %2, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number of seconds above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the SQL with -q.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of the types that --help lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--column goes with --rename, --type or --date-order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row number, or 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either a correction (--header-row or --column) or --forget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not go with “%2”. See querent --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See querent --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a source: querent %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
Exit status: 0 answered; 1 not answered; 2 a wrong call, or a file that cannot be read or written.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A database is read as it is stored, so there is nothing to correct.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of the imported tables with --table: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no column “%2”. It has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrections forgotten.

</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correction remembered.

</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--define needs “word = meaning”, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source># Kept in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source># Will be kept in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>header on row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  From %1: %2 rows read, %3 set aside, %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>declared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the mark of a footnote was taken off %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty in many rows. They were read as missing, not as the same as above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside as units under the header: %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header has one name fewer than the rows have cells, so the first column was taken for row numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %1 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commonest values, with their rows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 different</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next, ask about %1 alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every date in %1 could start with its year. It was read %2: %3 is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has numbers too long to hold exactly, which are rounded to 16 digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers in %1 are in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is kept as text. Its values with an exponent may have lost digits in a spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is kept as text, because amounts in different currencies or units cannot be added: see %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dates in the header could be day first or month first: %1 was read as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data does not give the unit of %1, so it was taken to be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could be about more than one column. Name the one that you mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could mean more than one thing here. Which is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fiscal year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fiscal year is named for the calendar year in which it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glossary sets no fiscal year, so it is the calendar year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was taken to mean %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was read as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That question is too long. Ask one thing at a time, in at most %1 words and signs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question is empty. Ask something about the data, or “what can I ask?”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing links %1. A join can be added in the glossary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some %1 belong to several of these groups, and count in full towards each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This data has the tables %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the columns %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Querent only reads data, and never changes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Querent reports what the data holds. It makes no forecasts and gives no advice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That does not seem to be about this data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in this data. Values of %2 include %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this data matches %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question does not name anything in this data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Querent cannot work out “%1” as it is used here. Ask in another way, or write the SQL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Querent found %1 in the data, but not what to do with them. Try asking for one figure, with what to group or filter it by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This data has no dates to go by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A running total needs a figure that adds up, and %1 does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>percent change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change can be split by category only for a figure that adds up, and %1 does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This data has no categories to split the change by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no data %1 to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This compares the figure %1 with that %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the latest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding up %1 across time would count it again and again, so this is for the latest %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding up %1 across time would count it again and again, so each period shows its latest %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a rate or an average, so its total would mean nothing. Ask for its average instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some %1 may have none at all. Should they count?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include %1 with none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 with at least one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The condition is on the %1 for each %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is that of all the data, without the other conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, weighted by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates go by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This data has no times of day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest period in the data is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes no finer than the %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no data for %1: %2 covers %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No year was given, so every year in the data is included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranking is by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No number was given, so up to %1 are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding up %1 would mean little, so this is its average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total is of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was counted is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quarter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>day of the week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>day of the month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>month of the year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quarter of the year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 divided by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correlation of %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the average %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moving average of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>previous %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a year earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is under %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 contains “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts with “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends with “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>percentile %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>earliest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>latest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 per %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share of %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1 on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to and including %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>among the top by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>among the bottom by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where %1 is not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where %1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time of day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>days from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for the same %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 other than “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where %1 is given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where %1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>except %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by %1, highest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by %1, lowest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number %1 from the top by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number %1 from the bottom by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top %1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bottom %1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 within each group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works out the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for each %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, split by whichever category concentrates the change most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and keeps the %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, sorted %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2 by %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. It links %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This answer has nothing to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 rows of a longer result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 columns are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> in </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It went from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together they went from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of these, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It rose in %1 whose change is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most common %1 is %2, with %3 of %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 lie in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle value lies in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least 9 in 10 are under %1, and the tail reaches %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these moved the other way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is where the change lies, not what caused it; look into %1 next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To see how it compares with the whole, ask again without “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is one figure for all the rows, and groups within them may differ widely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No one %4 leads throughout: %1 is highest in %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest single figure is %1, for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also top of their groups: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also last in their groups: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure in that place runs from %1 to %2 across the groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have the %2 “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the one %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other %1 matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the top or bottom 5 to see it beside its neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the bottom 5 to see how close the others come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the top 5 to see how close the others come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing separates the %1 shown on this measure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2: %3 of the whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 and others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is far ahead, at %2 the figure for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 stand apart: after %2 at %3 comes %4 at %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 lie within %2 of each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even among these %1, %2 has %3 the figure for %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1 the order differs: %2 comes first of these, at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reached %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reached the halfway mark %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest addition was %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is furthest below, by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is furthest above, by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each is exactly on target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest shown is %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had risen to %2 by %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had fallen to %2 by %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a condition to look at one part of it more closely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns from %1 on were read as part of this table, though they may be another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A working copy could not be written to %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“How much” was read as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was set aside, as it names nothing in the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These tables can be linked in more than one way. Which is meant?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its values include %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its values are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rose most for %2, by %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fell most for %2, by %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds dates as text, such as %2, so they sort and compare as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds numbers that are not all stored as numbers, so sums, order and comparisons of them may be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is kept as text, because it holds more than times of day: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is kept as text, and sorts as text, because it may not hold dates: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, years of two digits were read as lying in the past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, debits were read as negative: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, credits were read as negative: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is kept as text, because its letters may be part of a code: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, K, M and B were read as thousands, millions and billions: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside as totals of the rows below them, with their labels in a column of their own: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside as worked out from the totals above them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as the names of the first columns: %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glossary&apos;s meaning for %1 was not understood, so it is not used. Word it with this data&apos;s columns and values, in a form such as “price times quantity” or “status is paid”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Querent is not sure that it has understood. Check its reading, or ask more simply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was left out, because SQLite cannot read it: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moving average covers %1 periods, leaving out any with no data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 are called “%3”, and all of them are included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This covers only the time for which there is a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-- A model&apos;s draft, which was not trusted. Check it before you run it.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-- A verified answer
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The headline and the takeaways were reworded by a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with this conversation, or start one of this name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the model reword the headline and the takeaways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save every row as .csv, .xlsx, .parquet, .json or .md</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no boards. Pin an answer in the studio, or with --pin.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--pin needs a source to ask, after the board&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned to %1: %2
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a board first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin first, then export in a call of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the boards, or refresh one from its own data or from the sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the board as .pdf or .html</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the sources, and pin the answer to the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none, local, local:FILE or PROVIDER:ID; commas give fallbacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the model write several queries, and take a vote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the model at most K tables; 0 for all (default %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, project %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a collector&apos;s URL with --otlp or --opik.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deliveries made: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send traces to an OTLP collector or to Opik</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as http://localhost:4318, or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as http://localhost:5173/api, or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For Opik&apos;s cloud, with its key in OPIK_API_KEY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project that traces go to (default Querent)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send what is waiting now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one file of cases: querent %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--gate needs validity, accuracy, relevance or recall, then “=” and a percentage or “off”, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the new golden set with --output, and end its name in .jsonl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists. Add --replace to write over it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seeds became %2 cases in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score a golden set; exit 0 to ship and 1 not to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take only N cases, spread over the set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take only the cases with this tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a gate, as in accuracy=80 or recall=off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model that judges relevance (default: that of --model)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases in hand at once (default: one on each core)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the results: JSON for .json, JUnit XML for .xml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with saved JSON results, not with the last run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each question of a golden set six variations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The golden set to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write over it if it exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… and %1 more; see --json or --save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since %1: %2
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ship.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ship. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one trace, and one thing to do. See querent feedback --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golden case added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken out of the review queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feedback taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in the review queue. To approve it: querent verify %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one trace. querent traces lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer verified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verified. This question now gets this SQL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No verified answers.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate or correct an answer, or list the review queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nominate the answer for verifying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report it as wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell the reviewer why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the SQL that answers the question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the feedback back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it out of the review queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to a file of golden cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve an answer, or its correction, for reuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the approval back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List verified answers, and flag those out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Querent answers plain-English questions about your data.

Usage:
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
A SOURCE is a data file, a SQLite database, a folder, or a postgresql://, mysql:// or trino:// URL.
Files named together can be joined.

Options:
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help; after a command, its own options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage:
%1
Options:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No conversations.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--keep-days holds for every source, and goes with nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces are kept until you delete them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days that traces are kept: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a conversation&apos;s id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces deleted: %1. Verified and pinned ones stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List or delete conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this one, turn by turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List at most N (default 20)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete them, except verified and pinned answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From now on, delete traces after N days; 0 for never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete all that Querent keeps about a source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source&apos;s name is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forgotten. Traces deleted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQL:    %1
Prose:  %2
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>local model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>licence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>downloaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hosted service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 (%3%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model for schema search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 to download into %3
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is downloaded.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is set up. Get one with “querent model pull”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key for %1: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key was given on standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is forgotten.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is in the system keychain.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of these:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download, choose and test models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With check: the model to test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With use: choose the model that rewords summaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With key: remove it from the keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --share-values or --keep-values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosted models may see this data&apos;s values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosted models see names, types and questions, and no values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden from every model: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or choose what models may learn of the sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let hosted models and exported traces have cell values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep cell values on this computer, as by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide a column, or TABLE.COLUMN, from every model; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop hiding a column; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer other programs over HTTP, on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listen on this port; 0 for any free one (default %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be an MCP server on standard input and output; its client sees the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No traces.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a date such as 2025-03-31</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one trace to show or run again, or two to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of --export, --import, --delete or a trace&apos;s id, which --again needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--max only shortens a list. Narrow anything else with the other filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces exported: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search traces, show one, or compare two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those with these words in their question, SQL or reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those about this source; repeat it for files opened together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answered, clarify, declined, blocked or failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verified, planner, model or user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up, down, unrated, verified or to-review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those from this day on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those up to and including this day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write all that match to a review file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the traces and feedback of a review file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete all that match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the trace&apos;s question again, and compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body is not JSON: %1 at byte %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“source” must be an id that POST /uploads gave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has no source of its own. Upload a file, and give its id as “source”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This source has no such trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body of this request can hold at most %L1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only programs may call, not web pages, and only as 127.0.0.1 or localhost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the server&apos;s token, as “Authorization: Bearer TOKEN”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such path. GET /openapi.json lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This path takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This source has hidden columns, so its traces are not shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no result to draw. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body is cut short or malformed. A form may hold one file, for an upload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request did not arrive within %1 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 is in use, or not allowed. Choose another with --port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has nowhere to keep the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server holds %1 uploads already. Delete one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such upload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file cannot have that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the file a plain name with no folder in it, as in ?name=sales.csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message can hold at most %L1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not one JSON-RPC 2.0 request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This protocol version is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“_meta” must give %1 and %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no method “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tool “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be answered from the columns that are shared. Name the columns that you want as the schema spells them, or send SQL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be of type %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be at least %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” can hold at most %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is unknown here. Known are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either “question” or “sql”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question or the SQL is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower whisker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper whisker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart is saved as .png, .svg or .pdf, and %1 is none of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board is saved as .pdf or .html, and %1 is neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save the board as %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2
%3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a result that is split in two ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rows that were left out would look like empty cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a stacked area cannot show a negative value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>series can split only one measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several rows would fall in the same place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it shows one measure, split in one way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each box needs several values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measures in different units cannot share an axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are too few values to count in bands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A box holds the middle half, split at the median. Whiskers reach the least and the greatest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A box holds the middle half, split at the median. Dots are the furthest outliers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribution of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart is not stacked, because %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 series are drawn singly; “Other” adds up the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is every one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1 of all %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data has %1 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 occurs twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each occurs in %1 rows on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most common %1 is “%2”, with %3 of the rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 runs from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1 on average over %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is net of negative values, down to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row alone makes up %1 of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row that has a value has this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across all %1, %2 runs from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves out %1 with no %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total over all rows is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1 of the %2 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the same as for all rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1 above the %2 for all rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1 below the %2 for all rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows that have not been counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a sample: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>joins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>categories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>periods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs from %2 for %3 to %4 for %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle half lies between %1 and %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least is %1 and the greatest is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is more spread out than %1, whose middle half lies between %2 and %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The greatest single value is %1, for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board “%1” cannot be read, and was left as it is: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board needs a name of at most %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board holds at most %1 answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a board named “%1” already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This data has no table with the columns of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could each stand for %2. Open only one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question reads differently in this data, so its SQL was run as pinned, with any dates unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer from this data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1, as of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an answer that a query gave can be pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studying the tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The views in %1 were saved by a newer Querent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The views in %1 cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system keychain is missing or locked (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“env” may only give text to LANG, LANGUAGE, LC_* and TZ; see “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“sources” must name the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either “gold” or “expected”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of tables, each a list of rows of one length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A case must be a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has no “id”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than a golden set may be, %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier case has the id “%1” too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no cases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No case has the tags %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds only variations, and no seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gold SQL does not run. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gold SQL gives more than %1 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer should have been given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its status is “%1”, not “%2”. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result should have been cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result was cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A notice should have been shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column has the values of the expected column “%1”, such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows are right, and their order is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that match: %1, of %2 expected and %3 given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its reply holds no verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SQL uses nothing that the question names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SQL has nothing for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 against a gate of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1

Expected:
%2

Actual:
%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was stopped before its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results are saved under a name that ends in .json or .xml, not as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds something other than results, so it is not replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQL validity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Execution accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer relevance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schema recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These results were saved by a newer version of Querent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are not the results of an evaluation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written SQL that runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row-level F1 against the gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked by rules, with no judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judged by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needed tables among %1 retrieved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well-formed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses the judge accepts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, and must be over %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken cases: %1, the first on line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 (%3 of %4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 cases in %3 s · median answer %4 ms, longest %5 ms · %6 tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 better, %2 worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refers to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data has changed. Ask again to see the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows cannot be kept on disk: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those rows have not been read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view “%1” would stop working. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That %1 is not drawn, because %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data&apos;s columns have changed since the question was asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows are exported as .csv, .xlsx, .parquet, .json or .md, and %1 is none of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is open as a source, and Querent never changes one. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This answer has no rows to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value is longer than the 32,767 characters that a cell holds. Any other format has room for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A database server must be opened by itself, not with other sources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. The next download goes on from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be downloaded from %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What %1 sent as %2 does not match its checksum, and is not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2 of free space in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be removed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1, or store an address with “querent model connect %2 ADDRESS”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be an http:// or https:// address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a line break or another control character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1, or store a key with “querent model key %2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a fixed address. For another, use the service “compatible”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address must start with http:// or https://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address is kept in a file, so it may hold no password and no parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key holds a line break or another control character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 A key can also be given in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model service at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stored key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenAI-compatible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a service that Querent knows. It knows %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model file %1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model file %1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a model in the GGUF format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model file %1 is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local model took too long to load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>llama.cpp&apos;s server, %1, could not be started. Install it, or set QUERENT_LLAMA_SERVER.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local model could not be loaded. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not downloaded. Get it with “querent model pull %1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quickest; for any laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can explore the data with tools; for 8 GB of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For hard SQL; for 16 GB of memory and many cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a model that Querent offers. It offers %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No local model is downloaded yet. Get one with “querent model pull”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a model that Querent can use. Give “none”, “local”, “local:FILE.gguf”, or a service and a model, as in “openai:ID”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prose has one model of its own, and shares the fallbacks of SQL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answered in %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model settings are damaged or from a newer Querent. Mend or remove %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model settings could not be saved in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent a malformed reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s call of a tool is malformed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused access (HTTP %2). Check %3, and that it may use this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt is too long for the model. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reported an error. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reported an error (HTTP %2). %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent more than %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 broke off its reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view “%1” was left out. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not reworded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rows meet the question&apos;s conditions, so there is no figure to give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verified answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tables shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the model&apos;s %2 queries gave this result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the query that found nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its other queries gave other results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s SQL is not trusted. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This looks for those with no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest %1 is taken for each of the %2, by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That seems to go on from a question that Querent did not work out itself. Ask it in full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SQL must not read or set variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is out of place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds bytes, which never equal text. Write UNHEX(%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SQL holds a comment that the server would act on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not offer TLS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to the server was lost: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt&apos;s PostgreSQL driver is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sslmode must be disable, prefer, require or verify-full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL has an unknown option. Those known are sslmode, sslrootcert, schema, tables, glossary, user, password, host and port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A server&apos;s URL must start with postgresql://, mysql:// or trino://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL cannot be read. Its form is %1://user@host:port/database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Querent only reads: the SQL must not lock rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not among the tables chosen for this connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in another schema. Write %2.%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function %1 may change something on the server, so it is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Querent cannot connect to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no tables that this user may read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds none of the tables that were chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trino at %1 refused the user or the password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trino at %1:%2 gave no usable answer: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not speak Trino&apos;s protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL must name a host and a catalog: trino://user@host:8080/catalog/schema.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trino takes a password only over TLS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name in the URL holds a line break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a table called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collector&apos;s URL cannot hold a login or a query. Keys go in OTEL_EXPORTER_OTLP_HEADERS and OPIK_API_KEY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collector&apos;s URL starts with http:// or https:// and names a host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opik needs a project, and names of one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another process is sending the traces, or the workspace is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That conversation is about other data: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was saved by a newer Querent, and was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is saved as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered with status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SQL does not run. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This answer is marked as wrong. Give corrected SQL first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No SQL answered this question. Give corrected SQL first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SQL from a review file may lack its values. Give corrected SQL first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note or corrected SQL can hold at most %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This answer has no feedback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the answer to a question can be verified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This answer is not verified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its folder is missing or read-only, or another program is writing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its line %1 is not a golden case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the answer to a question can become a golden case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case cannot be added to %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a review file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written by a newer Querent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lacks a proper id, source or time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a review file, so it was not replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces added: %L1. Given newer feedback: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved query needs a name and some SQL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace %1 cannot be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace %1 belongs to a newer Querent, and was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a trace (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This trace came in a review file, and its data is not on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no trace “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several traces start with “%1”. Give more of the id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verified by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verified SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the command line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an evaluation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circumstances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asked by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from a review file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state of the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glossary version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tables retrieved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>program version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs a choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>declined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thumbs up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thumbs down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invalid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>doubted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The days to keep traces must be from 0 to %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 now holds another kind of value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glossary&apos;s meaning of “%1” has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verified answer to this question is out of date, and was not used. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This answer is not in your history. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The condition on “%1” is the wrong way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comparison with %1 is not the one that the question gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is tested for a value that the question does not give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OR lets in rows that the question&apos;s condition keeps out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is matched with %2, which is not a known join.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A NATURAL JOIN hides its condition; it needs an ON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing joins %1 to %2, so every row meets every other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question&apos;s condition “%1” is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question names “%1”, which is not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is tested for a value that it never holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 is spelled “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored values include %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question&apos;s words for it occur in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds numbers, but is compared with a text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question asks for “%1”, which is not worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question asks for “%1”, but the other end is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question asks for a figure for each “%1”, but nothing is grouped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that it reads stands for “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a subquery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a subquery&apos;s figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1(DISTINCT …) drops rows that happen to have the same %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The join to %1 repeats rows, so %2() takes in some of %3 several times. Aggregate before joining, or filter with IN or EXISTS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The join to %1 repeats rows, so some of %2 are counted several times. Count its distinct keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads none of the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that it reads stands for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The privacy settings in %1 are from a newer version of Querent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The privacy settings in %1 cannot be read. Mend or remove the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The privacy settings cannot be saved: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(withheld)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply is not a short headline and two takeaways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result does not bear out “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The headline says something other than the result does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repair drops or widens a condition that the question gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in a form that cannot be checked; plainer SQL is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table %1 has hidden columns, so it can be read only by its plain name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No known joins lead from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model went on calling tools, and wrote no SQL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many tools were called at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model took “%1” to mean %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs the text argument “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows not counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables not retrieved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge finds that it tells the same facts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first %1 of %2 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 cases · %3 · %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every gate is met, on a part of the set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every gate is met.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · gate %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To write SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To reword summaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a fallback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question asks for a figure for each “%1”, but something else is grouped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the chart as .png, .svg or .pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--delete takes a board&apos;s name, and nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory to draw the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: top %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: bottom %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the same figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next come %1 and others, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It rests on a single value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is taken over %1 values, from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1, it is %2 for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1, it runs from %2 for %3 to %4 for %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>the form of a date</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try “%1” or “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number of rows where %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is on or before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is on or after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not change %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rose by %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fell by %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are the same as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the same as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are %2 higher than %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 higher than %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are %2 lower than %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 lower than %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rose. At the other end, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moved by %2, more than the whole rise of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moved by %2, more than the whole fall of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accounts for %2 of the %3 rise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accounts for %2 of the %3 fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total went from %1 to %2, a rise of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total went from %1 to %2, a fall of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are %2 above %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are %2 below %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ranking would show which parts make up most of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No one %1 leads: none is highest in more than %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are between %2 and %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is between %2 and %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They lie %1 days apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is taken over all the rows that match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weeks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>months</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quarters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>years</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (filtered)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the week of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a month or a quarter</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a year</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 has no value for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 have no value for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is highest, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is lowest, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tie for highest, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tie for lowest, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a weak positive link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a weak negative link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a moderate positive link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a moderate negative link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a strong positive link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a strong negative link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 over %2, the points average %3 in %4, against %5 for the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are above target in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is above target in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The low point of %1 was %2, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From first to last, that is a rise of %1, with no step down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From first to last, that is a rise of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From first to last, that is a fall of %1, with no step up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From first to last, that is a fall of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows after these were not read, so no total or share is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as missing in %1: %2. The text is kept in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, each quarter is held as its first day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, numbers that may stand for a missing value were left as they are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The apostrophes that keep a spreadsheet from running text as a formula were taken off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than 1 GB of text in %L1 rows of one column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cached copy of the data was damaged, and has been removed. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written to while it was being read. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spans that %1 did not take: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1 %2” must hold for all related rows, but one is enough to pass. Use NOT EXISTS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count takes in the same %1 several times. Count its distinct values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count(*) counts one where the LEFT JOIN finds no row of %1. Count a column of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pivot names its columns after values, which are not shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window cannot be opened: %1. Set DISPLAY to a desktop that is running, or use a command that needs none; see querent --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the file to write is not UTF-8. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is the total of %2, so it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is the total of %2, so its parts are not added to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds lists, so every row that lists “%2” counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened, because a name in its path is not UTF-8. Rename that file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collector is busy, and asked for no traces before %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not recorded for each of these groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>income</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rose in %2 periods, most of all %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fell in %2 periods, most of all %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is kept as numbers, because there is no telling from which day they count: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with every %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change is that in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with %1 and %2 in a different %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with %1 and %2 in the same %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A higher %1 was taken to be better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is %2 in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on their first %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was taken to mean %2:00 to %3:59.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was set aside, and what follows it was answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” goes by %2 and %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” sets %2 against %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in several currencies, so %2 was taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where %1 rose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where %1 fell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where it rose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where it fell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in several currencies, so each is shown apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in several currencies. Which is meant?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is repeated on every line of one %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, so it cannot be split by what differs between the lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and some lines have no %2, so it is unclear which amounts are repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, so it is taken once for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, so ask for it apart from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spellings such as “%1” and “%2” were taken as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is that of the latest %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs on from row to row, so its total would mean nothing. Ask for the latest rows instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>among the top %1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>among the bottom %1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top and bottom %1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and keeps the first %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::TraceDetail</name>
    <message>
        <source>Run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask this again of today&apos;s data and glossary, and compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 This answer is not used until it is verified again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::TraceFilterBar</name>
    <message>
        <source>Search questions, answers and SQL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any writer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any feedback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thumbs up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thumbs down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before those 30</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::TraceGraph</name>
    <message>
        <source>The path through the graph</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::TraceList</name>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verified, and out of date</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::TraceSettingsDialog</name>
    <message>
        <source>Off; such as http://localhost:4318</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off; such as http://localhost:5173/api</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For Opik&apos;s cloud only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged; kept in the system&apos;s keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With 0 days, traces stay until you delete them. Pinned and verified answers, and those waiting for review, never expire. Collectors get new traces, without values unless the source&apos;s privacy choice shares them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days to keep traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OTLP collector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opik</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opik project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opik workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opik key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping and sending traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Waiting: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::TraceView</name>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input and output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 attempts at SQL</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::TracesMenu</name>
    <message>
        <source>Export these traces…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a review file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete these traces…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping and sending…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces exported: %L1. Values are left out unless their source shares them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review files (*.jsonl)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a review file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every trace that the list&apos;s search and filters match is deleted for good, with its feedback. Verified and pinned answers stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete these traces?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces deleted: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading a review file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting traces</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::TracesPage</name>
    <message>
        <source>Which traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces; choose two to compare them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No traces yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each question that you ask is kept here, with how it was answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers that get a thumbs up or down wait here to be verified, corrected or dismissed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No verified answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify an answer, and its question gets the same SQL from then on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trace matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try fewer words or filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl-click a second trace to compare the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To review (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verified (%L1 out of date)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::UnrunSql</name>
    <message>
        <source>This SQL will be lost when the window closes. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::WelcomeCard</name>
    <message>
        <source>Open files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a database…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop your own files anywhere in this window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV, Excel, Parquet, JSON or SQLite. They are only ever read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
