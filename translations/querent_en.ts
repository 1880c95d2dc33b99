<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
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
    <name>querent::ChartCard</name>
    <message>
        <source>Save the chart as PNG or SVG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chart</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::DataPanel</name>
    <message>
        <source>Shop sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 and %n more file</numerusform>
            <numerusform>%1 and %n more files</numerusform>
        </translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop opening</source>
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
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New conversation (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversation</source>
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
        <source>Most rows in a result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most seconds for a query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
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
    <name>querent::OpenData</name>
    <message>
        <source>Opening…</source>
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
        <source>Ctrl+L</source>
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
        <source>Edit, then press Ctrl+Enter</source>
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
        <source>Glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::TablePane</name>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Cut at %Ln row(s). Raise the row limit under Limits to see more.</source>
        <translation>
            <numerusform>Cut at %Ln row. Raise the row limit under Limits to see more.</numerusform>
            <numerusform>Cut at %Ln rows. Raise the row limit under Limits to see more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>querent::TableTree</name>
    <message>
        <source>Tables and columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Rows: %2
Columns: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See or correct how this table was read</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>querent::Tr</name>
    <message>
        <source>A chart is saved as .png or .svg, and %1 is neither.</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>Querent does not draw that kind yet</source>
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
        <source>” or “</source>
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
        <source>rise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moved by %2, more than the whole %3 of %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accounts for %2 of the %4 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total went from %1 to %2, a %3 of %4.</source>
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
        <source>%1 %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 %3 above %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 %3 below %4.</source>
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
        <source> (%1)</source>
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
        <source>are</source>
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
        <source>%1 of the %2 has no %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 have no %3.</source>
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
        <source>weak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moderate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 positive link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 negative link</source>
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
        <source>, with no step the other way</source>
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
        <source>Studying %1</source>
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
        <source>There is not enough memory or disk space to read it.</source>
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
        <source>The model service at %1 sent more than %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model service at %1 did not answer within %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model service at %1 cannot be reached: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model service at %1 broke off its reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a model that Querent can use. Give “none” or “openai:ID”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model service refused access (HTTP %1). Check OPENAI_API_KEY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model service reported an error (HTTP %1). %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model refused to answer. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model service&apos;s reply is malformed: it is not a chat completion.</source>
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
        <source>Set OPENAI_API_KEY, or OPENAI_BASE_URL for a service that needs no key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OPENAI_API_KEY holds a line break or another control character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OPENAI_BASE_URL must be an http:// or https:// address.</source>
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
        <source>  %1 ms
</source>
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
        <source>Save the chart as .png or .svg</source>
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
        <source>none (default), or openai:ID for what the planner declines</source>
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
        <source>Show this help</source>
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
        <source>a whole number from 1 to %1</source>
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
        <source>a name that ends in .png or .svg</source>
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
        <source>Querent answers plain-English questions about your data files.

Usage:
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
A SOURCE is a data file, a SQLite database or a folder. Those named together can be joined.

Options:
</source>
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
        <source>part</source>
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
        <source>did not change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rose by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fell by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> in </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 higher than %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lower than %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It went from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It %1</source>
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
        <source>It %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before that, it %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It rose in %1 that can be compared.</source>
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
        <source>A few large parts may make up most of this; a ranking would show which.</source>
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
        <source>%1 %2 between %3 and %4%5.</source>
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
        <source>highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tie for %2, at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1 the order differs: %2 comes first of these, at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where %1 %2 over %3, the points average %4 in %5, against %6 for the rest.</source>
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
        <source>%1 %2 above target in %3</source>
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
        <source>From first to last, that is a rise of %1%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From first to last, that is a fall of %1%2.</source>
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
        <source>%1 rose. At the other end, %2 %3.</source>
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
</context>
<context>
    <name>querent::TracePane</name>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input and output</source>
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
</context>
<context>
    <name>querent::WelcomePage</name>
    <message>
        <source>Open some data to begin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write SQL instead</source>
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
        <source>1 row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would you like to know?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  ·  %2  ·  %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
