<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>querent::AddressForm</name>
    <message>
        <source>Keep the password in the system&apos;s keychain</source>
        <translation>Guardar a senha no chaveiro do sistema</translation>
    </message>
    <message>
        <source>MySQL or MariaDB</source>
        <translation>MySQL ou MariaDB</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desativado</translation>
    </message>
    <message>
        <source>If the server offers it</source>
        <translation>Se o servidor oferecer</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obrigatório</translation>
    </message>
    <message>
        <source>Required, and verified</source>
        <translation>Obrigatório e verificado</translation>
    </message>
    <message>
        <source>localhost, or paste a URL</source>
        <translation>localhost, ou cole uma URL</translation>
    </message>
    <message>
        <source>The system&apos;s, or a PEM file</source>
        <translation>Os do sistema, ou um arquivo PEM</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Porta</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Banco de dados</translation>
    </message>
    <message>
        <source>Schemas</source>
        <translation>Esquemas</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Usuário</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Senha</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Certificados</translation>
    </message>
    <message>
        <source>The catalog</source>
        <translation>O catálogo</translation>
    </message>
    <message>
        <source>Other databases, if any</source>
        <translation>Outros bancos de dados, se houver</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
</context>
<context>
    <name>querent::AnswerPage</name>
    <message>
        <source>Which do you mean?</source>
        <translation>O que você quis dizer?</translation>
    </message>
    <message>
        <source>No answer to that one</source>
        <translation>Sem resposta para essa pergunta</translation>
    </message>
    <message>
        <source>The guard blocked this SQL</source>
        <translation>A proteção bloqueou este SQL</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Não deu certo</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Interpretação</translation>
    </message>
    <message>
        <source>Ask next</source>
        <translation>Pergunte a seguir</translation>
    </message>
    <message>
        <source>Your SQL</source>
        <translation>Seu SQL</translation>
    </message>
    <message>
        <source>Write a query, then run it</source>
        <translation>Escreva uma consulta e execute-a</translation>
    </message>
</context>
<context>
    <name>querent::AnswerTools</name>
    <message>
        <source>Draft</source>
        <translation>Rascunho</translation>
    </message>
    <message>
        <source>This SQL was not trusted. Check it, then run it yourself.</source>
        <translation>Este SQL não foi considerado confiável. Confira-o e execute-o você mesmo.</translation>
    </message>
    <message>
        <source>Written by a model</source>
        <translation>Escrita por um modelo</translation>
    </message>
    <message>
        <source>%1 wrote the SQL. Check how it was read.</source>
        <translation>%1 escreveu o SQL. Confira a interpretação.</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verificada</translation>
    </message>
    <message>
        <source>A reviewer approved this SQL for this question.</source>
        <translation>Um revisor aprovou este SQL para esta pergunta.</translation>
    </message>
    <message>
        <source>Reworded by a model</source>
        <translation>Reescrita por um modelo</translation>
    </message>
    <message>
        <source>Its figures were checked against the result.</source>
        <translation>Os números foram conferidos com o resultado.</translation>
    </message>
</context>
<context>
    <name>querent::BoardPage</name>
    <message>
        <source>Board</source>
        <translation>Painel</translation>
    </message>
    <message>
        <source>Nothing is pinned yet</source>
        <translation>Nada fixado ainda</translation>
    </message>
    <message>
        <source>Ask a question and choose Pin. Its answer is kept here, to refresh with newer data and to share.</source>
        <translation>Faça uma pergunta e escolha Fixar. A resposta fica aqui, para você atualizar com dados mais recentes e compartilhar.</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Painéis</translation>
    </message>
    <message>
        <source>Refreshing…</source>
        <translation>Atualizando…</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Atualizar</translation>
    </message>
    <message>
        <source>From its own data</source>
        <translation>Com os próprios dados</translation>
    </message>
    <message>
        <source>From the data that is open</source>
        <translation>Com os dados abertos</translation>
    </message>
    <message>
        <source>From other files…</source>
        <translation>Com outros arquivos…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>As PDF…</source>
        <translation>Como PDF…</translation>
    </message>
    <message>
        <source>As one HTML file…</source>
        <translation>Como um único arquivo HTML…</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>Gerenciar</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Refresh the board from</source>
        <translation>Atualizar o painel com</translation>
    </message>
    <message>
        <source>Rename the board</source>
        <translation>Renomear o painel</translation>
    </message>
    <message>
        <source>The name heads the board when you share it.</source>
        <translation>O nome aparece no topo do painel quando você o compartilha.</translation>
    </message>
    <message>
        <source>Delete the board?</source>
        <translation>Excluir o painel?</translation>
    </message>
    <message>
        <source>“%1” and its pins will be gone. Your data is not touched.</source>
        <translation>“%1” e suas respostas fixadas serão excluídos. Seus dados não são alterados.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
</context>
<context>
    <name>querent::CaseDetail</name>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>No case passes the filter.</source>
        <translation>Nenhum caso atende ao filtro.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Obtido</translation>
    </message>
</context>
<context>
    <name>querent::CaseModel</name>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Row F1</source>
        <translation>F1 por linha</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Mudança</translation>
    </message>
</context>
<context>
    <name>querent::CaseTable</name>
    <message>
        <source>Search the cases</source>
        <translation>Pesquisar nos casos</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>Todos os casos</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Reprovados</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Errados</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Aprovados</translation>
    </message>
    <message>
        <source>Got worse</source>
        <translation>Pioraram</translation>
    </message>
    <message>
        <source>Got better</source>
        <translation>Melhoraram</translation>
    </message>
    <message>
        <source>All tags</source>
        <translation>Todas as etiquetas</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 passed)</source>
        <translation>%1 (aprovados: %2 de %3)</translation>
    </message>
</context>
<context>
    <name>querent::ChartButton</name>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Change the chart</source>
        <translation>Alterar o gráfico</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Redefinir</translation>
    </message>
</context>
<context>
    <name>querent::ChartCard</name>
    <message>
        <source>Only %1</source>
        <translation>Somente %1</translation>
    </message>
    <message>
        <source>See the rows of %1</source>
        <translation>Ver as linhas de %1</translation>
    </message>
</context>
<context>
    <name>querent::ChartForm</name>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation>Empilhado</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Eixo</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Séries</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>As answered</source>
        <translation>Como na resposta</translation>
    </message>
    <message>
        <source>Largest first</source>
        <translation>Maiores primeiro</translation>
    </message>
    <message>
        <source>Smallest first</source>
        <translation>Menores primeiro</translation>
    </message>
    <message>
        <source>By name or date</source>
        <translation>Por nome ou data</translation>
    </message>
    <message>
        <source>From the columns</source>
        <translation>Conforme as colunas</translation>
    </message>
</context>
<context>
    <name>querent::ChartView</name>
    <message>
        <source>Zoom out</source>
        <translation>Reduzir o zoom</translation>
    </message>
</context>
<context>
    <name>querent::ChoiceCard</name>
    <message>
        <source>Test</source>
        <translation>Testar</translation>
    </message>
    <message>
        <source>Writes SQL</source>
        <translation>Escreve SQL</translation>
    </message>
    <message>
        <source>Rewords summaries</source>
        <translation>Reescreve resumos</translation>
    </message>
    <message>
        <source>If it fails, try</source>
        <translation>Se falhar, tentar</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Em uso</translation>
    </message>
    <message>
        <source>Querent answers common questions without a model. A model gets only the rest.</source>
        <translation>O Querent responde às perguntas comuns sem um modelo. O modelo recebe só as demais.</translation>
    </message>
    <message>
        <source>The local model, once one is downloaded</source>
        <translation>O modelo local, assim que houver um baixado</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>Automático (%1)</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Nenhum modelo</translation>
    </message>
    <message>
        <source>The model that writes SQL</source>
        <translation>O modelo que escreve SQL</translation>
    </message>
    <message>
        <source>Nothing else. To add a model, choose Use beside it.</source>
        <translation>Nenhum outro. Para adicionar um modelo, escolha Usar ao lado dele.</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>Tentar primeiro</translation>
    </message>
    <message>
        <source>Try %1 first</source>
        <translation>Tentar %1 primeiro</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>Questions stay on this computer</source>
        <translation>As perguntas ficam neste computador</translation>
    </message>
    <message>
        <source>Questions can go to a hosted service</source>
        <translation>As perguntas podem ir para um serviço hospedado</translation>
    </message>
</context>
<context>
    <name>querent::ConnectDialog</name>
    <message>
        <source>Test and list tables</source>
        <translation>Testar e listar tabelas</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Connect to a database</source>
        <translation>Conectar a um banco de dados</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>The connection works. Tables and views found: %L1.</source>
        <translation>A conexão funciona. Tabelas e visões encontradas: %L1.</translation>
    </message>
    <message>
        <source>Choose at least one table.</source>
        <translation>Escolha pelo menos uma tabela.</translation>
    </message>
    <message>
        <source>The password was not stored. %1 Connect again to go on without storing it.</source>
        <translation>A senha não foi guardada. %1 Conecte novamente para continuar sem guardá-la.</translation>
    </message>
</context>
<context>
    <name>querent::DataPage</name>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>Como foi lida</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Junções</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>No data is open</source>
        <translation>Não há dados abertos</translation>
    </message>
    <message>
        <source>Drop files on this window to see their columns, rows and joins.</source>
        <translation>Solte arquivos nesta janela para ver suas colunas, linhas e junções.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>No joins were found. You can declare one in the glossary.</source>
        <translation>Nenhuma junção foi encontrada. Você pode declarar uma no glossário.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n coluna</numerusform>
            <numerusform>%n colunas</numerusform>
        </translation>
    </message>
    <message>
        <source>An arrow points to the row referred to. A dashed one was found from names and values.</source>
        <translation>A seta aponta para a linha referenciada. As tracejadas foram inferidas de nomes e valores.</translation>
    </message>
    <message>
        <source>Click a table to see its own joins.</source>
        <translation>Clique em uma tabela para ver as junções dela.</translation>
    </message>
    <message>
        <source>Joined tables that are not drawn: %L1.</source>
        <translation>Tabelas ligadas que não estão desenhadas: %L1.</translation>
    </message>
</context>
<context>
    <name>querent::DataPanel</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabelas</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abrindo…</translation>
    </message>
    <message>
        <source>Stop opening</source>
        <translation>Cancelar a abertura</translation>
    </message>
    <message>
        <source>Find a table or column</source>
        <translation>Buscar tabela ou coluna</translation>
    </message>
</context>
<context>
    <name>querent::DetailTabs</name>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>Nothing run</source>
        <translation>Nada executado</translation>
    </message>
    <message>
        <source>No SQL has reached the guard.</source>
        <translation>Nenhum SQL chegou à proteção.</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Somente leitura</translation>
    </message>
    <message>
        <source>The guard allowed it: one statement that only reads, with every name known.</source>
        <translation>A proteção permitiu: uma única instrução que só lê, com todos os nomes conhecidos.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>Inválido</translation>
    </message>
</context>
<context>
    <name>querent::DownloadRow</name>
    <message>
        <source>Download of %1</source>
        <translation>Download de %1</translation>
    </message>
    <message>
        <source>Remove the download of %1</source>
        <translation>Remover o download de %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Resume (%1)</source>
        <translation>Retomar (%1)</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>Baixar %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Downloaded · %1</source>
        <translation>Baixado · %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>querent::DropZones</name>
    <message>
        <source>Add to the open files</source>
        <translation>Adicionar aos arquivos abertos</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Solte para abrir</translation>
    </message>
</context>
<context>
    <name>querent::EvaluatePage</name>
    <message>
        <source>Choose a golden set…</source>
        <translation>Escolher um conjunto de referência…</translation>
    </message>
    <message>
        <source>Gates…</source>
        <translation>Critérios…</translation>
    </message>
    <message>
        <source>Quick run</source>
        <translation>Execução rápida</translation>
    </message>
    <message>
        <source>Full run</source>
        <translation>Execução completa</translation>
    </message>
    <message>
        <source>Run %1 cases, spread over the set</source>
        <translation>Executar %1 casos, distribuídos pelo conjunto</translation>
    </message>
    <message>
        <source>Is it good enough on your data?</source>
        <translation>É bom o bastante com os seus dados?</translation>
    </message>
    <message>
        <source>Choose a golden set: a file of questions with their right answers. Each sample comes with one, and reviewed answers can be added to yours.</source>
        <translation>Escolha um conjunto de referência: um arquivo de perguntas com as respostas certas. Cada exemplo vem com um, e você pode adicionar respostas revisadas ao seu.</translation>
    </message>
    <message>
        <source>This set has not been run</source>
        <translation>Este conjunto ainda não foi executado</translation>
    </message>
    <message>
        <source>A quick run takes %1 cases, and a full run all of them. Verified answers are not used.</source>
        <translation>A execução rápida usa %1 casos, e a completa, todos. As respostas verificadas não são usadas.</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Avaliar</translation>
    </message>
    <message>
        <source>Choose a golden set</source>
        <translation>Escolha um conjunto de referência</translation>
    </message>
    <message>
        <source>Golden sets (*.jsonl)</source>
        <translation>Conjuntos de referência (*.jsonl)</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Evaluating %1</source>
        <translation>Avaliando %1</translation>
    </message>
</context>
<context>
    <name>querent::ExportButton</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export or copy this answer</source>
        <translation>Exportar ou copiar esta resposta</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>Copiar o gráfico</translation>
    </message>
    <message>
        <source>Copy the answer as rich text</source>
        <translation>Copiar a resposta como texto formatado</translation>
    </message>
    <message>
        <source>Copy the answer as Markdown</source>
        <translation>Copiar a resposta como Markdown</translation>
    </message>
    <message>
        <source>Saved %1 row as %2.</source>
        <translation>%1 linha salva como %2.</translation>
    </message>
    <message>
        <source>Saved %1 rows as %2.</source>
        <translation>%1 linhas salvas como %2.</translation>
    </message>
    <message>
        <source>Saved the chart as %1.</source>
        <translation>Gráfico salvo como %1.</translation>
    </message>
    <message>
        <source>Copied the chart.</source>
        <translation>Gráfico copiado.</translation>
    </message>
    <message>
        <source>Copied the answer.</source>
        <translation>Resposta copiada.</translation>
    </message>
    <message>
        <source>Filtered rows as %1…</source>
        <translation>Linhas filtradas como %1…</translation>
    </message>
    <message>
        <source>All rows as %1…</source>
        <translation>Todas as linhas como %1…</translation>
    </message>
    <message>
        <source>Chart as %1…</source>
        <translation>Gráfico como %1…</translation>
    </message>
</context>
<context>
    <name>querent::FeedbackBar</name>
    <message>
        <source>Right: nominate it for verifying</source>
        <translation>Certa: indicar para verificação</translation>
    </message>
    <message>
        <source>Wrong: add a note or corrected SQL</source>
        <translation>Errada: adicionar uma nota ou o SQL corrigido</translation>
    </message>
    <message>
        <source>More feedback</source>
        <translation>Mais opções de feedback</translation>
    </message>
    <message>
        <source>Note or corrected SQL…</source>
        <translation>Nota ou SQL corrigido…</translation>
    </message>
    <message>
        <source>Add to golden cases…</source>
        <translation>Adicionar aos casos de referência…</translation>
    </message>
    <message>
        <source>Dismiss from the review queue</source>
        <translation>Tirar da fila de revisão</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verificada</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Verify the correction</source>
        <translation>Verificar a correção</translation>
    </message>
    <message>
        <source>Click to undo</source>
        <translation>Clique para desfazer</translation>
    </message>
    <message>
        <source>Use this SQL whenever this question is asked</source>
        <translation>Usar este SQL sempre que esta pergunta for feita</translation>
    </message>
</context>
<context>
    <name>querent::FeedbackDialog</name>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Corrected SQL</source>
        <translation>SQL corrigido</translation>
    </message>
    <message>
        <source>What should the answer have been?</source>
        <translation>Qual deveria ter sido a resposta?</translation>
    </message>
    <message>
        <source>Send for review</source>
        <translation>Enviar para revisão</translation>
    </message>
    <message>
        <source>Correct the SQL, if you can</source>
        <translation>Corrija o SQL, se puder</translation>
    </message>
    <message>
        <source>Tell the reviewer</source>
        <translation>Informe o revisor</translation>
    </message>
</context>
<context>
    <name>querent::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Localizar</translation>
    </message>
    <message>
        <source>Previous (Shift+Enter)</source>
        <translation>Anterior (Shift+Enter)</translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>Próximo (Enter)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Fechar (Esc)</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Não encontrado</translation>
    </message>
</context>
<context>
    <name>querent::GatesDialog</name>
    <message>
        <source>%1 must be over</source>
        <translation>%1 deve superar</translation>
    </message>
    <message>
        <source>Let the model judge relevance, if one is set up</source>
        <translation>Deixar o modelo julgar a relevância, se houver um configurado</translation>
    </message>
    <message>
        <source>Run cases in parallel</source>
        <translation>Executar os casos em paralelo</translation>
    </message>
    <message>
        <source>Use for the next run</source>
        <translation>Usar na próxima execução</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Critérios</translation>
    </message>
</context>
<context>
    <name>querent::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>Fill from a data dictionary…</source>
        <translation>Preencher com um dicionário de dados…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Your own words for this data: synonyms, measures, named filters and joins.
%1</source>
        <translation>Suas próprias palavras para estes dados: sinônimos, medidas, filtros nomeados e junções.
%1</translation>
    </message>
    <message>
        <source>Your changes are not saved. Cancel again to discard them.</source>
        <translation>Suas alterações não foram salvas. Cancele novamente para descartá-las.</translation>
    </message>
    <message>
        <source>Choose a data dictionary</source>
        <translation>Escolha um dicionário de dados</translation>
    </message>
    <message>
        <source>CSV files (*.csv *.tsv *.txt)</source>
        <translation>Arquivos CSV (*.csv *.tsv *.txt)</translation>
    </message>
</context>
<context>
    <name>querent::HistoryPanel</name>
    <message>
        <source>Earlier answers</source>
        <translation>Respostas anteriores</translation>
    </message>
    <message>
        <source>Earlier conversations</source>
        <translation>Conversas anteriores</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>Nova conversa</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Conversa</translation>
    </message>
    <message>
        <source>Clear this data&apos;s history…</source>
        <translation>Limpar o histórico destes dados…</translation>
    </message>
    <message>
        <source>Clear this data&apos;s history?</source>
        <translation>Limpar o histórico destes dados?</translation>
    </message>
    <message>
        <source>Its questions and traces are deleted, except those that are verified or pinned.</source>
        <translation>As perguntas e os rastros serão excluídos, exceto os verificados ou fixados.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
</context>
<context>
    <name>querent::HostedCard</name>
    <message>
        <source>Enter the service&apos;s address first.</source>
        <translation>Informe primeiro o endereço do serviço.</translation>
    </message>
    <message>
        <source>Enter the service&apos;s key first.</source>
        <translation>Informe primeiro a chave do serviço.</translation>
    </message>
    <message>
        <source>Forget the key</source>
        <translation>Esquecer a chave</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>Listar modelos</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testar</translation>
    </message>
    <message>
        <source>List the models, or type a name</source>
        <translation>Liste os modelos ou digite um nome</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Serviço</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Hosted</source>
        <translation>Hospedado</translation>
    </message>
    <message>
        <source>Gets questions and the names of tables and columns, but no values unless shared.</source>
        <translation>Recebe as perguntas e os nomes de tabelas e colunas; valores, só se forem compartilhados.</translation>
    </message>
    <message>
        <source>Set by %1</source>
        <translation>Definido por %1</translation>
    </message>
    <message>
        <source>Taken from %1</source>
        <translation>Obtida de %1</translation>
    </message>
    <message>
        <source>Stored in the system keychain</source>
        <translation>Guardada no chaveiro do sistema</translation>
    </message>
    <message>
        <source>Goes into the system keychain</source>
        <translation>Vai para o chaveiro do sistema</translation>
    </message>
    <message>
        <source>Only if it needs one</source>
        <translation>Só se o serviço exigir</translation>
    </message>
    <message>
        <source>Asking for its models…</source>
        <translation>Consultando os modelos…</translation>
    </message>
    <message>
        <source>Connected. Models to choose from: %1.</source>
        <translation>Conectado. Modelos disponíveis: %1.</translation>
    </message>
</context>
<context>
    <name>querent::LimitsDialog</name>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Most rows for a chart and its summary</source>
        <translation>Máximo de linhas para um gráfico e seu resumo</translation>
    </message>
    <message>
        <source>Most seconds for a query</source>
        <translation>Máximo de segundos por consulta</translation>
    </message>
    <message>
        <source>Most tables shown to a model</source>
        <translation>Máximo de tabelas mostradas a um modelo</translation>
    </message>
</context>
<context>
    <name>querent::LocalCard</name>
    <message>
        <source>Schema search</source>
        <translation>Busca no esquema</translation>
    </message>
    <message>
        <source>Finds tables by meaning; comes with each model above</source>
        <translation>Encontra tabelas pelo significado; acompanha cada modelo acima</translation>
    </message>
    <message>
        <source>Use a GGUF file of your own…</source>
        <translation>Usar seu próprio arquivo GGUF…</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Neste computador</translation>
    </message>
    <message>
        <source>Downloaded once from Hugging Face, then run by Querent itself, offline.</source>
        <translation>Baixado uma vez do Hugging Face e executado pelo próprio Querent, off-line.</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Escolha um modelo</translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation>Modelos (*.gguf)</translation>
    </message>
</context>
<context>
    <name>querent::LookMenus</name>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Igual ao do sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Questions that are not in English need a model</source>
        <translation>Perguntas que não estão em inglês precisam de um modelo</translation>
    </message>
</context>
<context>
    <name>querent::ModelButton</name>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Ask the model instead</source>
        <translation>Perguntar ao modelo</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Think harder</source>
        <translation>Pensar mais</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>Modelos…</translation>
    </message>
    <message>
        <source>What a model may see…</source>
        <translation>O que um modelo pode ver…</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Sem modelo</translation>
    </message>
    <message>
        <source>Local model</source>
        <translation>Modelo local</translation>
    </message>
    <message>
        <source>%1 takes the questions that Querent cannot answer itself.</source>
        <translation>%1 recebe as perguntas que o Querent não consegue responder sozinho.</translation>
    </message>
    <message>
        <source>Querent answers by itself, and nothing is sent to a model.</source>
        <translation>O Querent responde sozinho, e nada é enviado a um modelo.</translation>
    </message>
</context>
<context>
    <name>querent::ModelsPage</name>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Querent was started with --model %1, which holds until it is closed.</source>
        <translation>O Querent foi iniciado com --model %1, que vale até ele ser fechado.</translation>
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
        <translation>Processando…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
</context>
<context>
    <name>querent::OpenBoard</name>
    <message>
        <source>Saved the board as %1.</source>
        <translation>Painel salvo como %1.</translation>
    </message>
</context>
<context>
    <name>querent::OpenData</name>
    <message>
        <source>Shop sample</source>
        <translation>Exemplo de loja</translation>
    </message>
    <message>
        <source>Insurance sample</source>
        <translation>Exemplo de seguros</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 e mais %n arquivo</numerusform>
            <numerusform>%1 e mais %n arquivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abrindo…</translation>
    </message>
</context>
<context>
    <name>querent::Opener</name>
    <message>
        <source>Open files…</source>
        <translation>Abrir arquivos…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Abrir uma pasta…</translation>
    </message>
    <message>
        <source>Add files to these…</source>
        <translation>Adicionar arquivos a estes…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>Colar células</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Connect to a database…</source>
        <translation>Conectar a um banco de dados…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recentes</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>Esquecer “%1”?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Esquecer</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Escolha uma pasta</translation>
    </message>
    <message>
        <source>Choose files</source>
        <translation>Escolha os arquivos</translation>
    </message>
    <message>
        <source>Data files (%1)</source>
        <translation>Arquivos de dados (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>All that Querent keeps about it is deleted: history, verified answers, saved queries, corrections and its answers on boards. The data itself is not touched.</source>
        <translation>Tudo o que o Querent guarda sobre esta fonte será excluído: histórico, respostas verificadas, consultas salvas, correções e as respostas dela nos painéis. Os dados em si não são alterados.</translation>
    </message>
</context>
<context>
    <name>querent::PinButton</name>
    <message>
        <source>Pin</source>
        <translation>Fixar</translation>
    </message>
    <message>
        <source>Pin this answer to a board</source>
        <translation>Fixar esta resposta em um painel</translation>
    </message>
    <message>
        <source>New board…</source>
        <translation>Novo painel…</translation>
    </message>
    <message>
        <source>Pin to a new board</source>
        <translation>Fixar em um novo painel</translation>
    </message>
    <message>
        <source>A board keeps answers together, to refresh and to share.</source>
        <translation>Um painel reúne respostas, para atualizar e compartilhar.</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>Meu painel</translation>
    </message>
    <message>
        <source>Pinned to %1.</source>
        <translation>Fixada em %1.</translation>
    </message>
</context>
<context>
    <name>querent::PrivacyDialog</name>
    <message>
        <source>Share this data&apos;s values with hosted models</source>
        <translation>Compartilhar os valores destes dados com modelos hospedados</translation>
    </message>
    <message>
        <source>Hidden columns</source>
        <translation>Colunas ocultas</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Find a column</source>
        <translation>Localizar uma coluna</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Privacidade</translation>
    </message>
    <message>
        <source>A hosted model gets your question and the names and types of columns. Values are matched on this computer afterwards. A model that Querent runs here sees values too.</source>
        <translation>Um modelo hospedado recebe sua pergunta e os nomes e tipos das colunas. Os valores são associados depois, neste computador. Um modelo que o Querent executa aqui também vê os valores.</translation>
    </message>
    <message>
        <source>Sample rows, results and stored spellings are then sent, and kept in exported traces.</source>
        <translation>Linhas de amostra, resultados e grafias armazenadas passam a ser enviados e ficam nos rastros exportados.</translation>
    </message>
    <message>
        <source>Hide from every model</source>
        <translation>Ocultar de todos os modelos</translation>
    </message>
</context>
<context>
    <name>querent::QuestionBar</name>
    <message>
        <source>Ask</source>
        <translation>Perguntar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Cancelar (Esc)</translation>
    </message>
    <message>
        <source>Type a question first, such as “what can I ask?”</source>
        <translation>Digite primeiro uma pergunta, como “what can I ask?”</translation>
    </message>
    <message>
        <source>Ask a follow-up, or a new question…</source>
        <translation>Continue a conversa ou faça uma nova pergunta…</translation>
    </message>
    <message>
        <source>Ask about your data…</source>
        <translation>Pergunte sobre seus dados…</translation>
    </message>
</context>
<context>
    <name>querent::QuestionEdit</name>
    <message>
        <source>Completions</source>
        <translation>Sugestões</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
</context>
<context>
    <name>querent::ReceiptDialog</name>
    <message>
        <source>What was set aside or assumed</source>
        <translation>O que foi desconsiderado ou presumido</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Relatório de leitura</translation>
    </message>
    <message>
        <source>Forget my corrections</source>
        <translation>Esquecer minhas correções</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>How %1 was read</source>
        <translation>Como foi a leitura de %1</translation>
    </message>
    <message>
        <source>Remembered, and the table was read again.</source>
        <translation>A correção foi memorizada, e a tabela foi lida de novo.</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Sem cabeçalho</translation>
    </message>
    <message>
        <source>As it was read</source>
        <translation>Como na leitura</translation>
    </message>
    <message>
        <source>Day first: 03/04 is 3 April</source>
        <translation>Dia primeiro: 03/04 é 3 de abril</translation>
    </message>
    <message>
        <source>Month first: 03/04 is March 4</source>
        <translation>Mês primeiro: 03/04 é 4 de março</translation>
    </message>
    <message>
        <source>Use this row</source>
        <translation>Usar esta linha</translation>
    </message>
    <message>
        <source>Read the column this way</source>
        <translation>Ler a coluna assim</translation>
    </message>
    <message>
        <source>Correct or confirm</source>
        <translation>Corrigir ou confirmar</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Linha do cabeçalho</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Ordem da data</translation>
    </message>
    <message>
        <source>%1
Rows read: %2  ·  Rows set aside: %3</source>
        <translation>%1
Linhas lidas: %2  ·  Linhas desconsideradas: %3</translation>
    </message>
    <message>
        <source>Nothing was set aside or assumed.</source>
        <translation>Nada foi desconsiderado nem presumido.</translation>
    </message>
</context>
<context>
    <name>querent::ReplyCard</name>
    <message>
        <source>Try</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Word to teach</source>
        <translation>Palavra a ensinar</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>O que significa</translation>
    </message>
    <message>
        <source>Set up a model for harder questions</source>
        <translation>Configurar um modelo para perguntas mais difíceis</translation>
    </message>
    <message>
        <source>a column, or “price times quantity”</source>
        <translation>uma coluna, ou “price times quantity”</translation>
    </message>
    <message>
        <source>Teach and ask again</source>
        <translation>Ensinar e perguntar de novo</translation>
    </message>
    <message>
        <source>Teach Querent a word</source>
        <translation>Ensine uma palavra ao Querent</translation>
    </message>
    <message>
        <source>It is kept in this data&apos;s glossary.</source>
        <translation>Ela fica no glossário destes dados.</translation>
    </message>
    <message>
        <source>means</source>
        <translation>significa</translation>
    </message>
</context>
<context>
    <name>querent::RowPages</name>
    <message>
        <source>At most %L1 cells can be copied. Export the result instead.</source>
        <translation>É possível copiar no máximo %L1 células. Em vez disso, exporte o resultado.</translation>
    </message>
</context>
<context>
    <name>querent::RunView</name>
    <message>
        <source>Run</source>
        <translation>Execução</translation>
    </message>
    <message>
        <source>Run to compare with</source>
        <translation>Execução para comparar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Delete this run</source>
        <translation>Excluir esta execução</translation>
    </message>
    <message>
        <source>against</source>
        <translation>comparada com</translation>
    </message>
    <message>
        <source>The last run, which is not kept</source>
        <translation>A última execução, que não é guardada</translation>
    </message>
    <message>
        <source>No other run</source>
        <translation>Nenhuma outra execução</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Delete this run?</source>
        <translation>Excluir esta execução?</translation>
    </message>
</context>
<context>
    <name>querent::SavedMenu</name>
    <message>
        <source>Save this query…</source>
        <translation>Salvar esta consulta…</translation>
    </message>
    <message>
        <source>Save as a view for questions…</source>
        <translation>Salvar como visão para perguntas…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Excluir “%1”?</translation>
    </message>
    <message>
        <source>Its SQL cannot be brought back.</source>
        <translation>O SQL não poderá ser recuperado.</translation>
    </message>
    <message>
        <source>Save this query</source>
        <translation>Salvar esta consulta</translation>
    </message>
    <message>
        <source>It is kept for this data, in place of any of the same name.</source>
        <translation>Ela fica guardada para estes dados e substitui outra de mesmo nome.</translation>
    </message>
    <message>
        <source>Save as a view</source>
        <translation>Salvar como visão</translation>
    </message>
    <message>
        <source>Questions and SQL can then name it like a table. Your data is not changed.</source>
        <translation>Perguntas e SQL poderão citá-la como uma tabela. Seus dados não são alterados.</translation>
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
        <translation>Perguntar</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Painel</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Rastros</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Avaliar</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>Write SQL</source>
        <translation>Escrever SQL</translation>
    </message>
    <message>
        <source>Limits…</source>
        <translation>Limites…</translation>
    </message>
    <message>
        <source>What a model may see…</source>
        <translation>O que um modelo pode ver…</translation>
    </message>
    <message>
        <source>SQL that you typed and did not run was kept. “Write SQL” brings it back.</source>
        <translation>O SQL que você digitou e não executou foi guardado. “Escrever SQL” o traz de volta.</translation>
    </message>
</context>
<context>
    <name>querent::SqlNotes</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Query plan</source>
        <translation>Plano da consulta</translation>
    </message>
    <message>
        <source>No change from the generated SQL</source>
        <translation>Nenhuma alteração em relação ao SQL gerado</translation>
    </message>
    <message>
        <source>Changes from the generated SQL</source>
        <translation>Alterações em relação ao SQL gerado</translation>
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
        <translation>Localizar</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formatar</translation>
    </message>
    <message>
        <source>Format the SQL</source>
        <translation>Formatar o SQL</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Show the query plan</source>
        <translation>Mostrar o plano da consulta</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>Compare with the generated SQL</source>
        <translation>Comparar com o SQL gerado</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvas</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Executar</translation>
    </message>
    <message>
        <source>Run selection</source>
        <translation>Executar a seleção</translation>
    </message>
</context>
<context>
    <name>querent::StartPage</name>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n tabela</numerusform>
            <numerusform>%n tabelas</numerusform>
        </translation>
    </message>
    <message>
        <source>Try asking</source>
        <translation>Experimente perguntar</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Querent itself reads questions in English. Those in other languages need a model.</source>
        <translation>Sozinho, o Querent lê perguntas em inglês. Perguntas em português ou em outros idiomas precisam de um modelo.</translation>
    </message>
    <message>
        <source>Browse the rows</source>
        <translation>Ver as linhas</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abrindo…</translation>
    </message>
    <message>
        <source>Open some data to begin</source>
        <translation>Abra alguns dados para começar</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>Colunas de %1</translation>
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
        <translation>O Querent fecha assim que isto terminar:</translation>
    </message>
    <message>
        <source>Still working</source>
        <translation>Ainda trabalhando</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Parar e fechar</translation>
    </message>
</context>
<context>
    <name>querent::TablePane</name>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 não é %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 é no mínimo %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 é no máximo %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 é %2</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>Filtrar linhas</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy with headings</source>
        <translation>Copiar com cabeçalhos</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Sort, lowest first</source>
        <translation>Ordenar do menor para o maior</translation>
    </message>
    <message>
        <source>Sort, highest first</source>
        <translation>Ordenar do maior para o menor</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Processando…</translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation>Remover este filtro</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message numerus="yes">
        <source>More than %Ln row(s)</source>
        <translation>
            <numerusform>Mais de %Ln linha</numerusform>
            <numerusform>Mais de %Ln linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>No row matches</source>
        <translation>Nenhuma linha corresponde</translation>
    </message>
    <message>
        <source>the first %1 can be scrolled</source>
        <translation>é possível rolar pelas primeiras %1</translation>
    </message>
    <message>
        <source>column&apos;s sum %1, average %2</source>
        <translation>soma da coluna %1, média %2</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 está ausente</translation>
    </message>
    <message>
        <source>%1 is present</source>
        <translation>%1 está presente</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filtro: %1</translation>
    </message>
</context>
<context>
    <name>querent::TablePicker</name>
    <message>
        <source>Find a table</source>
        <translation>Localizar uma tabela</translation>
    </message>
    <message>
        <source>Tables in play</source>
        <translation>Tabelas em uso</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>%L1 of %L2. The others cannot be read.</source>
        <translation>%L1 de %L2. As outras não podem ser lidas.</translation>
    </message>
    <message>
        <source>All of them. Test the connection to choose.</source>
        <translation>Todas. Teste a conexão para escolher.</translation>
    </message>
    <message>
        <source>As chosen before. Test the connection to change them.</source>
        <translation>As escolhidas antes. Teste a conexão para alterá-las.</translation>
    </message>
</context>
<context>
    <name>querent::TableTree</name>
    <message>
        <source>Tables and columns</source>
        <translation>Tabelas e colunas</translation>
    </message>
    <message>
        <source>%1
%2
Double-click to browse it</source>
        <translation>%1
%2
Clique duas vezes para ver as linhas</translation>
    </message>
    <message>
        <source>See or correct how this table was read</source>
        <translation>Ver ou corrigir como esta tabela foi lida</translation>
    </message>
</context>
<context>
    <name>querent::Tasks</name>
    <message>
        <source>This has to finish first: %1</source>
        <translation>Isto precisa terminar primeiro: %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Salvando %1</translation>
    </message>
</context>
<context>
    <name>querent::TileCard</name>
    <message>
        <source>Arrange or remove this answer</source>
        <translation>Organizar ou remover esta resposta</translation>
    </message>
</context>
<context>
    <name>querent::TileGrid</name>
    <message>
        <source>Move earlier</source>
        <translation>Mover para antes</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Mover para depois</translation>
    </message>
    <message>
        <source>Half width</source>
        <translation>Meia largura</translation>
    </message>
    <message>
        <source>Full width</source>
        <translation>Largura total</translation>
    </message>
    <message>
        <source>Remove from the board</source>
        <translation>Remover do painel</translation>
    </message>
</context>
<context>
    <name>querent::Tr</name>
    <message>
        <source>  … and %1 more; use --json or a pipe to see all.
</source>
        <translation>  … e mais %1; use --json ou um pipe para ver tudo.
</translation>
    </message>
    <message>
        <source>Blocked: %1</source>
        <translation>Bloqueado: %1</translation>
    </message>
    <message>
        <source>Read as: %1</source>
        <translation>Interpretação: %1</translation>
    </message>
    <message>
        <source>-- A model&apos;s draft, which was not trusted. Check it before you run it.
</source>
        <translation>-- Rascunho de um modelo, não considerado confiável. Confira-o antes de executar.
</translation>
    </message>
    <message>
        <source>-- A verified answer
</source>
        <translation>-- Uma resposta verificada
</translation>
    </message>
    <message>
        <source>-- Written by a model
</source>
        <translation>-- Escrito por um modelo
</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: “%2”</translation>
    </message>
    <message>
        <source>The headline and the takeaways were reworded by a model.</source>
        <translation>A frase de destaque e as conclusões foram reescritas por um modelo.</translation>
    </message>
    <message>
        <source>Try:</source>
        <translation>Experimente:</translation>
    </message>
    <message>
        <source>The question or the SQL</source>
        <translation>A pergunta ou o SQL</translation>
    </message>
    <message>
        <source>Go on with this conversation, or start one of this name</source>
        <translation>Continua esta conversa, ou inicia uma com este nome</translation>
    </message>
    <message>
        <source>Let the model reword the headline and the takeaways</source>
        <translation>Deixa o modelo reescrever a frase de destaque e as conclusões</translation>
    </message>
    <message>
        <source>Add each step&apos;s input, output and time</source>
        <translation>Inclui a entrada, a saída e o tempo de cada etapa</translation>
    </message>
    <message>
        <source>Save every row as .csv, .xlsx, .parquet, .json or .md</source>
        <translation>Salva todas as linhas como .csv, .xlsx, .parquet, .json ou .md</translation>
    </message>
    <message>
        <source>Answer a question, or one a line from standard input</source>
        <translation>Responde a uma pergunta, ou a uma por linha da entrada padrão</translation>
    </message>
    <message>
        <source>Run one reading statement</source>
        <translation>Executa uma instrução de leitura</translation>
    </message>
    <message>
        <source>Give the SQL with -q.</source>
        <translation>Informe o SQL com -q.</translation>
    </message>
    <message>
        <source>There is no display for the studio, so here is a sample answer.

? %1

</source>
        <translation>Não há tela para o estúdio, então aqui vai uma resposta de exemplo.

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
Para continuar:
  querent ask &quot;%1&quot;
  querent ask seu-arquivo.csv -q &quot;sua pergunta, em inglês&quot; --chart resposta.png
  querent --help
Em um clone do repositório, escreva ./run no lugar de querent.
</translation>
    </message>
    <message>
        <source>There are no boards. Pin an answer in the studio, or with --pin.
</source>
        <translation>Não há painéis. Fixe uma resposta no estúdio ou com --pin.
</translation>
    </message>
    <message>
        <source>--pin needs a source to ask, after the board&apos;s name.</source>
        <translation>--pin precisa de uma fonte a consultar, depois do nome do painel.</translation>
    </message>
    <message>
        <source>Pinned to %1: %2
</source>
        <translation>Fixada em %1: %2
</translation>
    </message>
    <message>
        <source>Name a board first.</source>
        <translation>Indique primeiro um painel.</translation>
    </message>
    <message>
        <source>Pin first, then export in a call of its own.</source>
        <translation>Fixe primeiro e depois exporte em outra chamada.</translation>
    </message>
    <message>
        <source>List the boards, or refresh one from its own data or from the sources</source>
        <translation>Lista os painéis, ou atualiza um com os próprios dados ou com as fontes</translation>
    </message>
    <message>
        <source>Save the board as .pdf or .html</source>
        <translation>Salva o painel como .pdf ou .html</translation>
    </message>
    <message>
        <source>Ask the sources, and pin the answer to the board</source>
        <translation>Pergunta às fontes e fixa a resposta no painel</translation>
    </message>
    <message>
        <source>Delete the board</source>
        <translation>Exclui o painel</translation>
    </message>
    <message>
        <source>a number of seconds above 0</source>
        <translation>um número de segundos maior que 0</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>um número inteiro de %1 a %2</translation>
    </message>
    <message>
        <source>--%1 needs %2, not “%3”.</source>
        <translation>--%1 requer %2, e não “%3”.</translation>
    </message>
    <message>
        <source>Print JSON, one line an answer</source>
        <translation>Imprime JSON, uma linha por resposta</translation>
    </message>
    <message>
        <source>Return at most N rows (default %1)</source>
        <translation>Retorna no máximo N linhas (padrão: %1)</translation>
    </message>
    <message>
        <source>Stop a query or a model call after this long (default %1)</source>
        <translation>Interrompe uma consulta ou chamada ao modelo após este tempo (padrão: %1)</translation>
    </message>
    <message>
        <source>none, local, local:FILE or PROVIDER:ID; commas give fallbacks</source>
        <translation>none, local, local:FILE ou PROVIDER:ID; vírgulas indicam alternativas</translation>
    </message>
    <message>
        <source>Have the model write several queries, and take a vote</source>
        <translation>Faz o modelo escrever várias consultas e decide por votação</translation>
    </message>
    <message>
        <source>Show the model at most K tables; 0 for all (default %1)</source>
        <translation>Mostra ao modelo no máximo K tabelas; 0 para todas (padrão: %1)</translation>
    </message>
    <message>
        <source>Leave every question to the model</source>
        <translation>Deixa todas as perguntas para o modelo</translation>
    </message>
    <message>
        <source>%1 See querent --help.</source>
        <translation>%1 Consulte querent --help.</translation>
    </message>
    <message>
        <source>Name a source: querent %1 %2</source>
        <translation>Indique uma fonte: querent %1 %2</translation>
    </message>
    <message>
        <source>--%1 does not go with “%2”. See querent --help.</source>
        <translation>--%1 não se aplica a “%2”. Consulte querent --help.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desativado</translation>
    </message>
    <message>
        <source>Collectors</source>
        <translation>Coletores</translation>
    </message>
    <message>
        <source>%1, project %2</source>
        <translation>%1, projeto %2</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>em espera</translation>
    </message>
    <message>
        <source>last failure</source>
        <translation>última falha</translation>
    </message>
    <message>
        <source>Give a collector&apos;s URL with --otlp or --opik.</source>
        <translation>Informe a URL de um coletor com --otlp ou --opik.</translation>
    </message>
    <message>
        <source>Deliveries made: %1.</source>
        <translation>Entregas feitas: %1.</translation>
    </message>
    <message>
        <source>Send traces to an OTLP collector or to Opik</source>
        <translation>Envia rastros a um coletor OTLP ou ao Opik</translation>
    </message>
    <message>
        <source>Such as http://localhost:4318, or off</source>
        <translation>Por exemplo, http://localhost:4318, ou off</translation>
    </message>
    <message>
        <source>Such as http://localhost:5173/api, or off</source>
        <translation>Por exemplo, http://localhost:5173/api, ou off</translation>
    </message>
    <message>
        <source>For Opik&apos;s cloud, with its key in OPIK_API_KEY</source>
        <translation>Para a nuvem do Opik, com a chave em OPIK_API_KEY</translation>
    </message>
    <message>
        <source>The project that traces go to (default Querent)</source>
        <translation>O projeto que recebe os rastros (padrão: Querent)</translation>
    </message>
    <message>
        <source>Send what is waiting now</source>
        <translation>Envia agora o que está em espera</translation>
    </message>
    <message>
        <source>Open the studio</source>
        <translation>Abre o estúdio</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>Não foi possível gravar na saída padrão.</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
    <message>
        <source>one of the types that --help lists</source>
        <translation>um dos tipos listados por --help</translation>
    </message>
    <message>
        <source>day-first or month-first</source>
        <translation>day-first ou month-first</translation>
    </message>
    <message>
        <source>--column goes with --rename, --type or --date-order.</source>
        <translation>--column deve ser usado com --rename, --type ou --date-order.</translation>
    </message>
    <message>
        <source>a row number, or 0</source>
        <translation>um número de linha, ou 0</translation>
    </message>
    <message>
        <source>Give either a correction (--header-row or --column) or --forget.</source>
        <translation>Informe uma correção (--header-row ou --column) ou então --forget.</translation>
    </message>
    <message>
        <source>A database is read as it is stored, so there is nothing to correct.</source>
        <translation>Um banco de dados é lido como está armazenado, então não há o que corrigir.</translation>
    </message>
    <message>
        <source>Name one of the imported tables with --table: %1.</source>
        <translation>Indique uma das tabelas importadas com --table: %1.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. It has %3.</source>
        <translation>%1 não tem a coluna “%2”. Tem %3.</translation>
    </message>
    <message>
        <source>Corrections forgotten.

</source>
        <translation>Correções esquecidas.

</translation>
    </message>
    <message>
        <source>Correction remembered.

</source>
        <translation>Correção memorizada.

</translation>
    </message>
    <message>
        <source>Correct or confirm how a file is read</source>
        <translation>Corrige ou confirma como um arquivo é lido</translation>
    </message>
    <message>
        <source>The table to correct, where there are several</source>
        <translation>A tabela a corrigir, quando há várias</translation>
    </message>
    <message>
        <source>The row that holds the column names; 0 for none</source>
        <translation>A linha que contém os nomes das colunas; 0 para nenhuma</translation>
    </message>
    <message>
        <source>The column to correct</source>
        <translation>A coluna a corrigir</translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation>O novo nome</translation>
    </message>
    <message>
        <source>text, integer, decimal, real, boolean, date, time or datetime</source>
        <translation>text, integer, decimal, real, boolean, date, time ou datetime</translation>
    </message>
    <message>
        <source>Drop the table&apos;s corrections</source>
        <translation>Descarta as correções da tabela</translation>
    </message>
    <message>
        <source>Name one file of cases: querent %1 %2</source>
        <translation>Indique um arquivo de casos: querent %1 %2</translation>
    </message>
    <message>
        <source>--gate needs validity, accuracy, relevance or recall, then “=” and a percentage or “off”, not “%1”.</source>
        <translation>--gate requer validity, accuracy, relevance ou recall, seguido de “=” e uma porcentagem ou “off”, e não “%1”.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>Não é possível ler %1: %2</translation>
    </message>
    <message>
        <source>Case %1 of %2</source>
        <translation>Caso %1 de %2</translation>
    </message>
    <message>
        <source>Name the new golden set with --output, and end its name in .jsonl.</source>
        <translation>Indique o novo conjunto de referência com --output, com um nome terminado em .jsonl.</translation>
    </message>
    <message>
        <source>%1 exists. Add --replace to write over it.</source>
        <translation>%1 já existe. Adicione --replace para sobrescrever.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>Não é possível gravar %1: %2</translation>
    </message>
    <message>
        <source>%1 seeds became %2 cases in %3.</source>
        <translation>%1 casos-base geraram %2 casos em %3.</translation>
    </message>
    <message>
        <source>Score a golden set; exit 0 to ship and 1 not to</source>
        <translation>Avalia um conjunto de referência; sai com 0 para liberar e 1 para não liberar</translation>
    </message>
    <message>
        <source>Take only N cases, spread over the set</source>
        <translation>Usa só N casos, distribuídos pelo conjunto</translation>
    </message>
    <message>
        <source>Take only the cases with this tag</source>
        <translation>Usa só os casos com esta etiqueta</translation>
    </message>
    <message>
        <source>Set a gate, as in accuracy=80 or recall=off</source>
        <translation>Define um critério, como accuracy=80 ou recall=off</translation>
    </message>
    <message>
        <source>The model that judges relevance (default: that of --model)</source>
        <translation>O modelo que julga a relevância (padrão: o de --model)</translation>
    </message>
    <message>
        <source>Cases in hand at once (default: one on each core)</source>
        <translation>Casos simultâneos (padrão: um por núcleo)</translation>
    </message>
    <message>
        <source>Save the results: JSON for .json, JUnit XML for .xml</source>
        <translation>Salva os resultados: JSON para .json, JUnit XML para .xml</translation>
    </message>
    <message>
        <source>Compare with saved JSON results, not with the last run</source>
        <translation>Compara com resultados salvos em JSON, e não com a última execução</translation>
    </message>
    <message>
        <source>Give each question of a golden set six variations</source>
        <translation>Gera seis variações de cada pergunta de um conjunto de referência</translation>
    </message>
    <message>
        <source>The golden set to write</source>
        <translation>O conjunto de referência a gravar</translation>
    </message>
    <message>
        <source>Write over it if it exists</source>
        <translation>Sobrescreve-o, se existir</translation>
    </message>
    <message>
        <source>… and %1 more; see --json or --save</source>
        <translation>… e mais %1; veja --json ou --save</translation>
    </message>
    <message>
        <source>Since %1: %2
</source>
        <translation>Desde %1: %2
</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Métrica</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Critério</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Ship.</source>
        <translation>Liberar.</translation>
    </message>
    <message>
        <source>No ship. %1</source>
        <translation>Não liberar. %1</translation>
    </message>
    <message>
        <source>Name one trace, and one thing to do. See querent feedback --help.</source>
        <translation>Indique um rastro e uma ação. Consulte querent feedback --help.</translation>
    </message>
    <message>
        <source>Golden case added.</source>
        <translation>Caso de referência adicionado.</translation>
    </message>
    <message>
        <source>Taken out of the review queue.</source>
        <translation>Retirada da fila de revisão.</translation>
    </message>
    <message>
        <source>Feedback taken back.</source>
        <translation>Feedback retirado.</translation>
    </message>
    <message>
        <source>It is in the review queue. To approve it: querent verify %1</source>
        <translation>Está na fila de revisão. Para aprovar: querent verify %1</translation>
    </message>
    <message>
        <source>Name one trace. querent traces lists them.</source>
        <translation>Indique um rastro. Para listá-los, use querent traces.</translation>
    </message>
    <message>
        <source>No longer verified.</source>
        <translation>Não está mais verificada.</translation>
    </message>
    <message>
        <source>Verified. This question now gets this SQL.</source>
        <translation>Verificada. Esta pergunta passa a usar este SQL.</translation>
    </message>
    <message>
        <source>trace</source>
        <translation>rastro</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>desatualizada</translation>
    </message>
    <message>
        <source>No verified answers.
</source>
        <translation>Nenhuma resposta verificada.
</translation>
    </message>
    <message>
        <source>Rate or correct an answer, or list the review queue</source>
        <translation>Avalia ou corrige uma resposta, ou lista a fila de revisão</translation>
    </message>
    <message>
        <source>Nominate the answer for verifying</source>
        <translation>Indica a resposta para verificação</translation>
    </message>
    <message>
        <source>Report it as wrong</source>
        <translation>Marca a resposta como errada</translation>
    </message>
    <message>
        <source>Tell the reviewer why</source>
        <translation>Informa o motivo ao revisor</translation>
    </message>
    <message>
        <source>Give the SQL that answers the question</source>
        <translation>Fornece o SQL que responde à pergunta</translation>
    </message>
    <message>
        <source>Take the feedback back</source>
        <translation>Retira o feedback</translation>
    </message>
    <message>
        <source>Take it out of the review queue</source>
        <translation>Tira a resposta da fila de revisão</translation>
    </message>
    <message>
        <source>Add it to a file of golden cases</source>
        <translation>Adiciona a resposta a um arquivo de casos de referência</translation>
    </message>
    <message>
        <source>Approve an answer, or its correction, for reuse</source>
        <translation>Aprova uma resposta, ou sua correção, para reutilização</translation>
    </message>
    <message>
        <source>Take the approval back</source>
        <translation>Retira a aprovação</translation>
    </message>
    <message>
        <source>List verified answers, and flag those out of date</source>
        <translation>Lista as respostas verificadas e sinaliza as desatualizadas</translation>
    </message>
    <message>
        <source>--define needs “word = meaning”, not “%1”.</source>
        <translation>--define requer “palavra = significado”, e não “%1”.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 não existe.</translation>
    </message>
    <message>
        <source># Kept in %1</source>
        <translation># Guardado em %1</translation>
    </message>
    <message>
        <source># Will be kept in %1</source>
        <translation># Será guardado em %1</translation>
    </message>
    <message>
        <source>Show or add to the sources&apos; glossary</source>
        <translation>Mostra ou amplia o glossário das fontes</translation>
    </message>
    <message>
        <source>Add a term to the glossary; may be repeated</source>
        <translation>Adiciona um termo ao glossário; pode ser repetido</translation>
    </message>
    <message>
        <source>Fill the glossary from a data dictionary in CSV</source>
        <translation>Preenche o glossário com um dicionário de dados em CSV</translation>
    </message>
    <message>
        <source>Querent answers plain-English questions about your data.

Usage:
</source>
        <translation>O Querent responde a perguntas sobre seus dados, feitas em inglês simples.

Uso:
</translation>
    </message>
    <message>
        <source>
A SOURCE is a data file, a SQLite database, a folder, or a postgresql://, mysql:// or trino:// URL.
Files named together can be joined.

Options:
</source>
        <translation>
SOURCE é um arquivo de dados, um banco SQLite, uma pasta ou uma URL postgresql://, mysql:// ou trino://.
Arquivos indicados juntos podem ser combinados por junções.

Opções:
</translation>
    </message>
    <message>
        <source>Show this help; after a command, its own options</source>
        <translation>Mostra esta ajuda; após um comando, as opções dele</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Mostra a versão</translation>
    </message>
    <message>
        <source>
Exit status: 0 answered; 1 not answered; 2 a wrong call, or a file that cannot be read or written.
</source>
        <translation>
Código de saída: 0 respondida; 1 não respondida; 2 chamada incorreta, ou arquivo que não pode ser lido ou gravado.
</translation>
    </message>
    <message>
        <source>Usage:
%1
Options:
%2</source>
        <translation>Uso:
%1
Opções:
%2</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Conversa</translation>
    </message>
    <message>
        <source>Last asked</source>
        <translation>Última pergunta</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Interações</translation>
    </message>
    <message>
        <source>First question</source>
        <translation>Primeira pergunta</translation>
    </message>
    <message>
        <source>No conversations.
</source>
        <translation>Nenhuma conversa.
</translation>
    </message>
    <message>
        <source>--keep-days holds for every source, and goes with nothing else.</source>
        <translation>--keep-days vale para todas as fontes e deve ser usado sozinho.</translation>
    </message>
    <message>
        <source>Traces are kept until you delete them.</source>
        <translation>Os rastros são mantidos até você excluí-los.</translation>
    </message>
    <message>
        <source>Days that traces are kept: %1.</source>
        <translation>Dias de retenção dos rastros: %1.</translation>
    </message>
    <message>
        <source>a conversation&apos;s id</source>
        <translation>o id de uma conversa</translation>
    </message>
    <message>
        <source>Traces deleted: %1. Verified and pinned ones stay.</source>
        <translation>Rastros excluídos: %1. Os verificados e os fixados permanecem.</translation>
    </message>
    <message>
        <source>List or delete conversations</source>
        <translation>Lista ou exclui conversas</translation>
    </message>
    <message>
        <source>Only this one, turn by turn</source>
        <translation>Somente esta, pergunta por pergunta</translation>
    </message>
    <message>
        <source>List at most N (default 20)</source>
        <translation>Lista no máximo N (padrão: 20)</translation>
    </message>
    <message>
        <source>Delete them, except verified and pinned answers</source>
        <translation>Exclui as conversas, exceto as respostas verificadas e as fixadas</translation>
    </message>
    <message>
        <source>From now on, delete traces after N days; 0 for never</source>
        <translation>De agora em diante, exclui os rastros após N dias; 0 para nunca</translation>
    </message>
    <message>
        <source>Delete all that Querent keeps about a source</source>
        <translation>Exclui tudo o que o Querent guarda sobre uma fonte</translation>
    </message>
    <message>
        <source>A source&apos;s name is empty.</source>
        <translation>O nome de uma fonte está vazio.</translation>
    </message>
    <message>
        <source>Forgotten. Traces deleted: %1.</source>
        <translation>Fonte esquecida. Rastros excluídos: %1.</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>, depois </translation>
    </message>
    <message>
        <source>SQL:    %1
Prose:  %2
</source>
        <translation>SQL:    %1
Texto:  %2
</translation>
    </message>
    <message>
        <source>local model</source>
        <translation>modelo local</translation>
    </message>
    <message>
        <source>size</source>
        <translation>tamanho</translation>
    </message>
    <message>
        <source>licence</source>
        <translation>licença</translation>
    </message>
    <message>
        <source>downloaded</source>
        <translation>baixado</translation>
    </message>
    <message>
        <source>in part</source>
        <translation>em parte</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>hosted service</source>
        <translation>serviço hospedado</translation>
    </message>
    <message>
        <source>key</source>
        <translation>chave</translation>
    </message>
    <message>
        <source>address</source>
        <translation>endereço</translation>
    </message>
    <message>
        <source>keychain</source>
        <translation>chaveiro</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>sem definição</translation>
    </message>
    <message>
        <source>%1 of %2 (%3%)</source>
        <translation>%1 de %2 (%3%)</translation>
    </message>
    <message>
        <source>The model for schema search</source>
        <translation>O modelo de busca no esquema</translation>
    </message>
    <message>
        <source>%1: %2 to download into %3
</source>
        <translation>%1: %2 a baixar em %3
</translation>
    </message>
    <message>
        <source>%1 is downloaded.
</source>
        <translation>%1 está baixado.
</translation>
    </message>
    <message>
        <source>No model is set up. Get one with “querent model pull”.</source>
        <translation>Nenhum modelo está configurado. Obtenha um com “querent model pull”.</translation>
    </message>
    <message>
        <source>Key for %1: </source>
        <translation>Chave para %1: </translation>
    </message>
    <message>
        <source>No key was given on standard input.</source>
        <translation>Nenhuma chave foi fornecida na entrada padrão.</translation>
    </message>
    <message>
        <source>The key is forgotten.
</source>
        <translation>A chave foi esquecida.
</translation>
    </message>
    <message>
        <source>The key is in the system keychain.
</source>
        <translation>A chave está no chaveiro do sistema.
</translation>
    </message>
    <message>
        <source>Give one of these:</source>
        <translation>Informe uma destas opções:</translation>
    </message>
    <message>
        <source>Download, choose and test models</source>
        <translation>Baixa, escolhe e testa modelos</translation>
    </message>
    <message>
        <source>With check: the model to test</source>
        <translation>Com check: o modelo a testar</translation>
    </message>
    <message>
        <source>With use: choose the model that rewords summaries</source>
        <translation>Com use: escolhe o modelo que reescreve resumos</translation>
    </message>
    <message>
        <source>With key: remove it from the keychain</source>
        <translation>Com key: remove a chave do chaveiro</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>Não existe a coluna “%1”.</translation>
    </message>
    <message>
        <source>Give either --share-values or --keep-values.</source>
        <translation>Informe --share-values ou --keep-values, não ambos.</translation>
    </message>
    <message>
        <source>Hosted models may see this data&apos;s values.</source>
        <translation>Modelos hospedados podem ver os valores destes dados.</translation>
    </message>
    <message>
        <source>Hosted models see names, types and questions, and no values.</source>
        <translation>Modelos hospedados veem nomes, tipos e perguntas, mas nenhum valor.</translation>
    </message>
    <message>
        <source>Hidden from every model: %1</source>
        <translation>Colunas ocultas de todos os modelos: %1</translation>
    </message>
    <message>
        <source>Show or choose what models may learn of the sources</source>
        <translation>Mostra ou define o que os modelos podem saber das fontes</translation>
    </message>
    <message>
        <source>Let hosted models and exported traces have cell values</source>
        <translation>Libera os valores das células para modelos hospedados e rastros exportados</translation>
    </message>
    <message>
        <source>Keep cell values on this computer, as by default</source>
        <translation>Mantém os valores das células neste computador, como é o padrão</translation>
    </message>
    <message>
        <source>Hide a column, or TABLE.COLUMN, from every model; may be repeated</source>
        <translation>Oculta uma coluna, ou TABLE.COLUMN, de todos os modelos; pode ser repetido</translation>
    </message>
    <message>
        <source>Stop hiding a column; may be repeated</source>
        <translation>Deixa de ocultar uma coluna; pode ser repetido</translation>
    </message>
    <message>
        <source>header on row %1</source>
        <translation>cabeçalho na linha %1</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>sem cabeçalho</translation>
    </message>
    <message>
        <source>  From %1: %2 rows read, %3 set aside, %4.</source>
        <translation>  De %1: linhas lidas: %2, desconsideradas: %3, %4.</translation>
    </message>
    <message>
        <source>column</source>
        <translation>coluna</translation>
    </message>
    <message>
        <source>type</source>
        <translation>tipo</translation>
    </message>
    <message>
        <source>role</source>
        <translation>papel</translation>
    </message>
    <message>
        <source>values</source>
        <translation>valores</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>para</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>linhas</translation>
    </message>
    <message>
        <source>found</source>
        <translation>origem</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>one</source>
        <translation>um</translation>
    </message>
    <message>
        <source>many</source>
        <translation>muitos</translation>
    </message>
    <message>
        <source>declared</source>
        <translation>declarada</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>inferida</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Junções</translation>
    </message>
    <message>
        <source>about %1 rows</source>
        <translation>cerca de %1 linhas</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 linha</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 linhas</translation>
    </message>
    <message>
        <source>Show tables, columns, joins and how files were read</source>
        <translation>Mostra tabelas, colunas, junções e como os arquivos foram lidos</translation>
    </message>
    <message>
        <source>Answer other programs over HTTP, on this computer</source>
        <translation>Responde a outros programas por HTTP, neste computador</translation>
    </message>
    <message>
        <source>Listen on this port; 0 for any free one (default %1)</source>
        <translation>Escuta nesta porta; 0 para qualquer uma livre (padrão: %1)</translation>
    </message>
    <message>
        <source>Be an MCP server on standard input and output; its client sees the rows</source>
        <translation>Atua como servidor MCP na entrada e saída padrão; o cliente vê as linhas</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Writer</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Feedback</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>No traces.
</source>
        <translation>Nenhum rastro.
</translation>
    </message>
    <message>
        <source>  %1 ms</source>
        <translation>  %1 ms</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>um destes: %1</translation>
    </message>
    <message>
        <source>a date such as 2025-03-31</source>
        <translation>uma data como 2025-03-31</translation>
    </message>
    <message>
        <source>some words</source>
        <translation>algumas palavras</translation>
    </message>
    <message>
        <source>Name one trace to show or run again, or two to compare.</source>
        <translation>Indique um rastro para mostrar ou executar de novo, ou dois para comparar.</translation>
    </message>
    <message>
        <source>Give one of --export, --import, --delete or a trace&apos;s id, which --again needs.</source>
        <translation>Informe só um entre --export, --import, --delete e o id de um rastro, exigido por --again.</translation>
    </message>
    <message>
        <source>--max only shortens a list. Narrow anything else with the other filters.</source>
        <translation>--max só encurta uma lista. Para o resto, use os outros filtros.</translation>
    </message>
    <message>
        <source>Traces exported: %1.</source>
        <translation>Rastros exportados: %1.</translation>
    </message>
    <message>
        <source>Search traces, show one, or compare two</source>
        <translation>Pesquisa rastros, mostra um ou compara dois</translation>
    </message>
    <message>
        <source>Only those with these words in their question, SQL or reply</source>
        <translation>Somente os que têm estas palavras na pergunta, no SQL ou na resposta</translation>
    </message>
    <message>
        <source>Only those about this source; repeat it for files opened together</source>
        <translation>Somente os desta fonte; repita para arquivos abertos juntos</translation>
    </message>
    <message>
        <source>answered, clarify, declined, blocked or failed</source>
        <translation>answered, clarify, declined, blocked ou failed</translation>
    </message>
    <message>
        <source>verified, planner, model or user</source>
        <translation>verified, planner, model ou user</translation>
    </message>
    <message>
        <source>up, down, unrated, verified or to-review</source>
        <translation>up, down, unrated, verified ou to-review</translation>
    </message>
    <message>
        <source>Only those from this day on</source>
        <translation>Somente os deste dia em diante</translation>
    </message>
    <message>
        <source>Only those up to and including this day</source>
        <translation>Somente os feitos até este dia, inclusive</translation>
    </message>
    <message>
        <source>Write all that match to a review file</source>
        <translation>Grava todos os correspondentes em um arquivo de revisão</translation>
    </message>
    <message>
        <source>Add the traces and feedback of a review file</source>
        <translation>Adiciona os rastros e o feedback de um arquivo de revisão</translation>
    </message>
    <message>
        <source>Delete all that match</source>
        <translation>Exclui todos os correspondentes</translation>
    </message>
    <message>
        <source>Ask the trace&apos;s question again, and compare</source>
        <translation>Refaz a pergunta do rastro e compara</translation>
    </message>
    <message>
        <source>The body is not JSON: %1 at byte %2.</source>
        <translation>O corpo não é JSON: %1 no byte %2.</translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation>O corpo deve ser um objeto JSON.</translation>
    </message>
    <message>
        <source>“source” must be an id that POST /uploads gave.</source>
        <translation>“source” deve ser um id fornecido por POST /uploads.</translation>
    </message>
    <message>
        <source>The server has no source of its own. Upload a file, and give its id as “source”.</source>
        <translation>O servidor não tem fonte própria. Envie um arquivo e informe o id dele em “source”.</translation>
    </message>
    <message>
        <source>This source has no such trace.</source>
        <translation>Esta fonte não tem esse rastro.</translation>
    </message>
    <message>
        <source>The body of this request can hold at most %L1 bytes.</source>
        <translation>O corpo desta requisição pode ter no máximo %L1 bytes.</translation>
    </message>
    <message>
        <source>Only programs may call, not web pages, and only as 127.0.0.1 or localhost.</source>
        <translation>Só programas podem chamar, não páginas web, e apenas por 127.0.0.1 ou localhost.</translation>
    </message>
    <message>
        <source>Send the server&apos;s token, as “Authorization: Bearer TOKEN”.</source>
        <translation>Envie o token do servidor, como “Authorization: Bearer TOKEN”.</translation>
    </message>
    <message>
        <source>There is no such path. GET /openapi.json lists them.</source>
        <translation>Esse caminho não existe. GET /openapi.json lista os caminhos.</translation>
    </message>
    <message>
        <source>This path takes %1.</source>
        <translation>Este caminho aceita %1.</translation>
    </message>
    <message>
        <source>This source has hidden columns, so its traces are not shared.</source>
        <translation>Esta fonte tem colunas ocultas, por isso seus rastros não são compartilhados.</translation>
    </message>
    <message>
        <source>There is no result to draw. %1</source>
        <translation>Não há resultado para desenhar. %1</translation>
    </message>
    <message>
        <source>The body is cut short or malformed. A form may hold one file, for an upload.</source>
        <translation>O corpo está truncado ou malformado. Um formulário pode conter um arquivo, para envio.</translation>
    </message>
    <message>
        <source>The request did not arrive within %1 seconds.</source>
        <translation>A requisição não chegou em %1 segundos.</translation>
    </message>
    <message>
        <source>Port %1 is in use, or not allowed. Choose another with --port.</source>
        <translation>A porta %1 está em uso ou não é permitida. Escolha outra com --port.</translation>
    </message>
    <message>
        <source>The server has nowhere to keep the file.</source>
        <translation>O servidor não tem onde guardar o arquivo.</translation>
    </message>
    <message>
        <source>The server holds %1 uploads already. Delete one first.</source>
        <translation>O servidor já tem %1 arquivos enviados. Exclua um primeiro.</translation>
    </message>
    <message>
        <source>There is no such upload.</source>
        <translation>Esse arquivo enviado não existe.</translation>
    </message>
    <message>
        <source>A file cannot have that name.</source>
        <translation>Um arquivo não pode ter esse nome.</translation>
    </message>
    <message>
        <source>Give the file a plain name with no folder in it, as in ?name=sales.csv.</source>
        <translation>Dê ao arquivo um nome simples, sem pasta, como em ?name=sales.csv.</translation>
    </message>
    <message>
        <source>A message can hold at most %L1 bytes.</source>
        <translation>Uma mensagem pode ter no máximo %L1 bytes.</translation>
    </message>
    <message>
        <source>This is not one JSON-RPC 2.0 request.</source>
        <translation>Isto não é uma requisição JSON-RPC 2.0 única.</translation>
    </message>
    <message>
        <source>This protocol version is not supported.</source>
        <translation>Não há suporte para esta versão do protocolo.</translation>
    </message>
    <message>
        <source>“_meta” must give %1 and %2.</source>
        <translation>“_meta” deve informar %1 e %2.</translation>
    </message>
    <message>
        <source>There is no method “%1”.</source>
        <translation>Não existe o método “%1”.</translation>
    </message>
    <message>
        <source>There is no tool “%1”.</source>
        <translation>Não existe a ferramenta “%1”.</translation>
    </message>
    <message>
        <source>That cannot be answered from the columns that are shared. Name the columns that you want as the schema spells them, or send SQL.</source>
        <translation>Não é possível responder com as colunas compartilhadas. Indique as colunas desejadas como estão escritas no esquema, ou envie SQL.</translation>
    </message>
    <message>
        <source>“%1” must be of type %2.</source>
        <translation>“%1” deve ser do tipo %2.</translation>
    </message>
    <message>
        <source>“%1” must be at least %2.</source>
        <translation>“%1” deve ser no mínimo %2.</translation>
    </message>
    <message>
        <source>“%1” must be at most %2.</source>
        <translation>“%1” deve ser no máximo %2.</translation>
    </message>
    <message>
        <source>“%1” can hold at most %2 characters.</source>
        <translation>“%1” pode ter no máximo %2 caracteres.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>“%1” deve ser um destes: %2.</translation>
    </message>
    <message>
        <source>“%1” is unknown here. Known are: %2.</source>
        <translation>“%1” não é reconhecido aqui. Os reconhecidos são: %2.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Falta “%1”.</translation>
    </message>
    <message>
        <source>Give either “question” or “sql”.</source>
        <translation>Informe “question” ou “sql”, apenas um deles.</translation>
    </message>
    <message>
        <source>The question or the SQL is empty.</source>
        <translation>A pergunta ou o SQL está em branco.</translation>
    </message>
    <message>
        <source>Lower whisker</source>
        <translation>Limite inferior</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>Primeiro quartil</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>Terceiro quartil</translation>
    </message>
    <message>
        <source>Upper whisker</source>
        <translation>Limite superior</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This answer has nothing to draw.</source>
        <translation>Esta resposta não tem nada para desenhar.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>A chart is saved as .png, .svg or .pdf, and %1 is none of them.</source>
        <translation>Um gráfico é salvo como .png, .svg ou .pdf, e %1 não é nenhum deles.</translation>
    </message>
    <message>
        <source>Cannot save the chart as %1: %2</source>
        <translation>Não é possível salvar o gráfico como %1: %2</translation>
    </message>
    <message>
        <source>A board is saved as .pdf or .html, and %1 is neither.</source>
        <translation>Um painel é salvo como .pdf ou .html, e %1 não é nenhum dos dois.</translation>
    </message>
    <message>
        <source>Cannot save the board as %1: %2</source>
        <translation>Não é possível salvar o painel como %1: %2</translation>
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
        <translation>Sem valor</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Total: %1</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>Rows with no %1 are not drawn.</source>
        <translation>As linhas sem %1 não são desenhadas.</translation>
    </message>
    <message>
        <source>a slice cannot show a negative value</source>
        <translation>uma fatia não pode mostrar um valor negativo</translation>
    </message>
    <message>
        <source>these rows are not the whole, so their slices would overstate their shares</source>
        <translation>estas linhas não são o todo, e as fatias exagerariam sua participação</translation>
    </message>
    <message>
        <source>the result is split in two ways</source>
        <translation>o resultado está dividido de duas formas</translation>
    </message>
    <message>
        <source>these figures do not add up to a whole</source>
        <translation>estes números não somam um todo</translation>
    </message>
    <message>
        <source>its categories have no order of their own</source>
        <translation>as categorias não têm ordem própria</translation>
    </message>
    <message>
        <source>it needs one figure for each of several points in order</source>
        <translation>ele precisa de um número para cada um de vários pontos em ordem</translation>
    </message>
    <message>
        <source>it would join points whose neighbours were left out</source>
        <translation>ele ligaria pontos cujos vizinhos ficaram de fora</translation>
    </message>
    <message>
        <source>it needs a result that is split in two ways</source>
        <translation>ele precisa de um resultado dividido de duas formas</translation>
    </message>
    <message>
        <source>the rows that were left out would look like empty cells</source>
        <translation>as linhas que ficaram de fora pareceriam células vazias</translation>
    </message>
    <message>
        <source>there is nothing to stack</source>
        <translation>não há o que empilhar</translation>
    </message>
    <message>
        <source>a stacked area cannot show a negative value</source>
        <translation>uma área empilhada não pode mostrar um valor negativo</translation>
    </message>
    <message>
        <source>the result has no category or time to draw along</source>
        <translation>o resultado não tem categoria nem tempo para servir de eixo</translation>
    </message>
    <message>
        <source>series can split only one measure</source>
        <translation>as séries só podem dividir uma medida</translation>
    </message>
    <message>
        <source>several rows would fall in the same place</source>
        <translation>várias linhas cairiam no mesmo lugar</translation>
    </message>
    <message>
        <source>the result is not counted in bands</source>
        <translation>o resultado não é uma contagem por faixas</translation>
    </message>
    <message>
        <source>it shows one measure, split in one way</source>
        <translation>ele mostra uma só medida, dividida de uma só forma</translation>
    </message>
    <message>
        <source>each box needs several values</source>
        <translation>cada caixa precisa de vários valores</translation>
    </message>
    <message>
        <source>the result has many figures</source>
        <translation>o resultado tem muitos números</translation>
    </message>
    <message>
        <source>measures in different units cannot share an axis</source>
        <translation>medidas em unidades diferentes não podem dividir um eixo</translation>
    </message>
    <message>
        <source>it needs two measures</source>
        <translation>ele precisa de duas medidas</translation>
    </message>
    <message>
        <source>there are too few values to count in bands</source>
        <translation>há poucos valores para contar por faixas</translation>
    </message>
    <message>
        <source>the result has no figures to draw</source>
        <translation>o resultado não tem números para desenhar</translation>
    </message>
    <message>
        <source>A box holds the middle half, split at the median. Whiskers reach the least and the greatest.</source>
        <translation>A caixa contém a metade central, dividida na mediana. As hastes vão até o mínimo e o máximo.</translation>
    </message>
    <message>
        <source>A box holds the middle half, split at the median. Dots are the furthest outliers.</source>
        <translation>A caixa contém a metade central, dividida na mediana. Os pontos são os valores atípicos mais distantes.</translation>
    </message>
    <message>
        <source>Spread of %1</source>
        <translation>Dispersão de %1</translation>
    </message>
    <message>
        <source>Distribution of %1</source>
        <translation>Distribuição de %1</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>The chart is not stacked, because %1.</source>
        <translation>O gráfico não está empilhado porque %1.</translation>
    </message>
    <message>
        <source>No %1 is drawn, because %2. This is a %3 instead.</source>
        <translation>O tipo “%1” não foi usado porque %2. Em seu lugar, foi usado o tipo “%3”.</translation>
    </message>
    <message>
        <source>single figure</source>
        <translation>número único</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tabela</translation>
    </message>
    <message>
        <source>bar chart</source>
        <translation>gráfico de colunas</translation>
    </message>
    <message>
        <source>horizontal bar chart</source>
        <translation>gráfico de barras horizontais</translation>
    </message>
    <message>
        <source>line chart</source>
        <translation>gráfico de linhas</translation>
    </message>
    <message>
        <source>area chart</source>
        <translation>gráfico de área</translation>
    </message>
    <message>
        <source>pie chart</source>
        <translation>gráfico de pizza</translation>
    </message>
    <message>
        <source>scatter plot</source>
        <translation>gráfico de dispersão</translation>
    </message>
    <message>
        <source>histogram</source>
        <translation>histograma</translation>
    </message>
    <message>
        <source>box plot</source>
        <translation>boxplot</translation>
    </message>
    <message>
        <source>heat map</source>
        <translation>mapa de calor</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 versus %2</translation>
    </message>
    <message>
        <source>Drawn from the first %1 rows of a longer result.</source>
        <translation>Desenhado com as primeiras %1 linhas de um resultado maior.</translation>
    </message>
    <message>
        <source>The first %1 rows of a longer result.</source>
        <translation>As primeiras %1 linhas de um resultado maior.</translation>
    </message>
    <message>
        <source>No rows.</source>
        <translation>Nenhuma linha.</translation>
    </message>
    <message>
        <source>%1 of %2 columns are shown.</source>
        <translation>São mostradas %1 de %2 colunas.</translation>
    </message>
    <message>
        <source>%1 of %2 points are drawn, the extremes among them.</source>
        <translation>São desenhados %1 de %2 pontos, incluindo os extremos.</translation>
    </message>
    <message>
        <source>The %1 largest of %2 series are drawn.</source>
        <translation>São desenhadas as %1 maiores de %2 séries.</translation>
    </message>
    <message>
        <source>Other (%1)</source>
        <translation>Outros (%1)</translation>
    </message>
    <message>
        <source>%1 of %2 series are drawn singly; “Other” adds up the rest.</source>
        <translation>%1 de %2 séries aparecem individualmente; “Outros” soma o restante.</translation>
    </message>
    <message>
        <source>%1 of %2 are drawn singly; “Other” adds up the rest.</source>
        <translation>%1 de %2 aparecem individualmente; “Outros” soma o restante.</translation>
    </message>
    <message>
        <source>%1 of %2 are drawn; the table has the rest.</source>
        <translation>%1 de %2 aparecem no gráfico; o restante está na tabela.</translation>
    </message>
    <message>
        <source>row</source>
        <translation>linha</translation>
    </message>
    <message>
        <source>That is every one of them.</source>
        <translation>Isso é a totalidade.</translation>
    </message>
    <message>
        <source>That is %1 of all %2.</source>
        <translation>Isso é %1 de um total de %2.</translation>
    </message>
    <message>
        <source>The data has %1 in all.</source>
        <translation>Os dados têm %1 ao todo.</translation>
    </message>
    <message>
        <source>No %1 occurs twice.</source>
        <translation>Nenhum valor de %1 se repete.</translation>
    </message>
    <message>
        <source>Each occurs in %1 rows on average.</source>
        <translation>Cada valor ocorre em %1 linhas, em média.</translation>
    </message>
    <message>
        <source>The most common %1 is “%2”, with %3 of the rows.</source>
        <translation>O valor mais comum de %1 é “%2”, com %3 das linhas.</translation>
    </message>
    <message>
        <source>The %1 runs from %2 to %3.</source>
        <translation>Os valores de %1 vão de %2 a %3.</translation>
    </message>
    <message>
        <source>That is %1 on average over %2.</source>
        <translation>Isso dá %1 em média, considerando %2.</translation>
    </message>
    <message>
        <source>It is net of negative values, down to %1.</source>
        <translation>Já estão descontados valores negativos, que chegam a %1.</translation>
    </message>
    <message>
        <source>One row alone makes up %1 of it.</source>
        <translation>Uma única linha responde por %1 do total.</translation>
    </message>
    <message>
        <source>The largest is %1.</source>
        <translation>O maior valor é %1.</translation>
    </message>
    <message>
        <source>Every row that has a value has this one.</source>
        <translation>Todas as linhas preenchidas têm este mesmo valor.</translation>
    </message>
    <message>
        <source>Across all %1, %2 runs from %3 to %4.</source>
        <translation>No total de %1, %2 vai de %3 a %4.</translation>
    </message>
    <message>
        <source>It leaves out %1 with no %2.</source>
        <translation>O cálculo deixa de fora %1 sem %2.</translation>
    </message>
    <message>
        <source>The total over all rows is %1.</source>
        <translation>O total de todas as linhas é %1.</translation>
    </message>
    <message>
        <source>That is %1 of the %2 in all.</source>
        <translation>Isso é %1 do total de %2.</translation>
    </message>
    <message>
        <source>That is the same as for all rows.</source>
        <translation>É o mesmo valor que o de todas as linhas.</translation>
    </message>
    <message>
        <source>That is %1 above the %2 for all rows.</source>
        <translation>Isso fica %1 acima do valor de todas as linhas, %2.</translation>
    </message>
    <message>
        <source>That is %1 below the %2 for all rows.</source>
        <translation>Isso fica %1 abaixo do valor de todas as linhas, %2.</translation>
    </message>
    <message>
        <source>Q%1 %2</source>
        <translation>T%1 %2</translation>
    </message>
    <message>
        <source>Q%1</source>
        <translation>T%1</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>cerca de %1</translation>
    </message>
    <message>
        <source>rows that have not been counted</source>
        <translation>linhas não contadas</translation>
    </message>
    <message>
        <source>The largest table is %1, with %2; the tables are linked by %3.</source>
        <translation>A maior tabela é %1, com %2; as tabelas são ligadas por %3.</translation>
    </message>
    <message>
        <source>join</source>
        <translation>junção</translation>
    </message>
    <message>
        <source>It has %1 to work with and %2 to split by.</source>
        <translation>Há %1 para calcular e %2 para agrupar.</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>medida</translation>
    </message>
    <message>
        <source>category</source>
        <translation>categoria</translation>
    </message>
    <message>
        <source>This data has %1 and %2</source>
        <translation>Estes dados têm %1 e %2</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Não há conteúdo.</translation>
    </message>
    <message>
        <source>Ask for a count, a total or a list, using these names.</source>
        <translation>Peça uma contagem, um total ou uma lista, usando estes nomes.</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>Experimente “%1”.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>mais %1</translation>
    </message>
    <message>
        <source>about %1 different</source>
        <translation>cerca de %1 distintos</translation>
    </message>
    <message>
        <source>%1 different</source>
        <translation>distintos: %1</translation>
    </message>
    <message>
        <source>all different</source>
        <translation>todos distintos</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>ausentes: %1</translation>
    </message>
    <message>
        <source>in a sample: %1</source>
        <translation>em uma amostra: %1</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(ausente)</translation>
    </message>
    <message>
        <source>the value</source>
        <translation>o valor</translation>
    </message>
    <message>
        <source>number of %1</source>
        <translation>número de %1</translation>
    </message>
    <message>
        <source>where %1</source>
        <translation>onde %1</translation>
    </message>
    <message>
        <source>for the chosen rows</source>
        <translation>nas linhas escolhidas</translation>
    </message>
    <message>
        <source>number of %1 values</source>
        <translation>número de valores de %1</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>total de %1</translation>
    </message>
    <message>
        <source>average %1</source>
        <translation>média de %1</translation>
    </message>
    <message>
        <source>lowest %1</source>
        <translation>mínimo de %1</translation>
    </message>
    <message>
        <source>highest %1</source>
        <translation>máximo de %1</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>mediana de %1</translation>
    </message>
    <message>
        <source>commonest %1</source>
        <translation>moda de %1</translation>
    </message>
    <message>
        <source>correlation of %1</source>
        <translation>correlação de %1</translation>
    </message>
    <message>
        <source>standard deviation of %1</source>
        <translation>desvio padrão de %1</translation>
    </message>
    <message>
        <source>percentile of %1</source>
        <translation>percentil de %1</translation>
    </message>
    <message>
        <source>list of %1</source>
        <translation>lista de %1</translation>
    </message>
    <message>
        <source>is</source>
        <translation>é</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>não é</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>é maior que</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>é menor que</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>é no mínimo</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>é no máximo</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>mais</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>times</source>
        <translation>vezes</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>dividido por</translation>
    </message>
    <message>
        <source>followed by</source>
        <translation>seguido de</translation>
    </message>
    <message>
        <source>is one of</source>
        <translation>está entre os valores</translation>
    </message>
    <message>
        <source>is none of</source>
        <translation>não está entre os valores</translation>
    </message>
    <message>
        <source>matches</source>
        <translation>corresponde a</translation>
    </message>
    <message>
        <source>does not match</source>
        <translation>não corresponde a</translation>
    </message>
    <message>
        <source>is between</source>
        <translation>está entre</translation>
    </message>
    <message>
        <source>is not between</source>
        <translation>não está entre</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>está ausente</translation>
    </message>
    <message>
        <source>is present</source>
        <translation>está presente</translation>
    </message>
    <message>
        <source>number of rows</source>
        <translation>número de linhas</translation>
    </message>
    <message>
        <source>different %1</source>
        <translation>%1 sem repetição</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 across rows</source>
        <translation>%1 entre as linhas</translation>
    </message>
    <message>
        <source>%1 along the rows in order</source>
        <translation>%1 ao longo das linhas, em ordem</translation>
    </message>
    <message>
        <source>each different %1</source>
        <translation>cada valor distinto de %1</translation>
    </message>
    <message>
        <source> for each %1</source>
        <translation> por %1</translation>
    </message>
    <message>
        <source> from %1</source>
        <translation> a partir de %1</translation>
    </message>
    <message>
        <source>, where %1</source>
        <translation>, onde %1</translation>
    </message>
    <message>
        <source>, keeping groups where %1</source>
        <translation>, mantendo os grupos em que %1</translation>
    </message>
    <message>
        <source>, leaving out %1</source>
        <translation>, excluindo %1</translation>
    </message>
    <message>
        <source>, if also among %1</source>
        <translation>, se também constar em %1</translation>
    </message>
    <message>
        <source>, together with %1</source>
        <translation>, junto com %1</translation>
    </message>
    <message>
        <source>%1, highest first</source>
        <translation>%1, do maior para o menor</translation>
    </message>
    <message>
        <source>, sorted by %1</source>
        <translation>, ordenando por %1</translation>
    </message>
    <message>
        <source>, skipping %1</source>
        <translation>, pulando %1</translation>
    </message>
    <message>
        <source>, keeping the first %1</source>
        <translation>, mantendo só até a posição %1</translation>
    </message>
    <message>
        <source>%1 joined with %2</source>
        <translation>%1 em junção com %2</translation>
    </message>
    <message>
        <source>Works out “%1” as %2.</source>
        <translation>Calcula “%1” como %2.</translation>
    </message>
    <message>
        <source>Shows %1.</source>
        <translation>Mostra %1.</translation>
    </message>
    <message>
        <source>every column</source>
        <translation>todas as colunas</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>it is not so that %1</source>
        <translation>não é verdade que %1</translation>
    </message>
    <message>
        <source>there is %1</source>
        <translation>existe %1</translation>
    </message>
    <message>
        <source>a value that depends on whether %1</source>
        <translation>um valor que depende de se %1</translation>
    </message>
    <message>
        <source>a computed value</source>
        <translation>um valor calculado</translation>
    </message>
    <message>
        <source>a value computed from %1</source>
        <translation>um valor calculado a partir de %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source> in </source>
        <translation> em </translation>
    </message>
    <message>
        <source>the figure</source>
        <translation>o valor</translation>
    </message>
    <message>
        <source>It went from %1 to %2.</source>
        <translation>Passou de %1 para %2.</translation>
    </message>
    <message>
        <source>Together they went from %1 to %2.</source>
        <translation>No conjunto, o valor passou de %1 para %2.</translation>
    </message>
    <message>
        <source>%1 rose most for %2, by %3</source>
        <translation>%1 subiu mais em %2: %3</translation>
    </message>
    <message>
        <source>%1 fell most for %2, by %3</source>
        <translation>%1 caiu mais em %2: %3</translation>
    </message>
    <message>
        <source>Of these, %1</source>
        <translation>Neste recorte, %1</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>número</translation>
    </message>
    <message>
        <source>the largest rise was %1 %2</source>
        <translation>a maior alta foi de %1 %2</translation>
    </message>
    <message>
        <source>the sharpest fall was %1 %2</source>
        <translation>a maior queda foi de %1 %2</translation>
    </message>
    <message>
        <source>It rose in %1 whose change is shown.</source>
        <translation>Entre as variações mostradas, houve alta em %1.</translation>
    </message>
    <message>
        <source>period</source>
        <translation>período</translation>
    </message>
    <message>
        <source>The most common %1 is %2, with %3 of %4</source>
        <translation>A faixa mais comum de %1 é %2, com %3 de %4</translation>
    </message>
    <message>
        <source>%1 of %2 lie in %3</source>
        <translation>%1 de %2 ficam na faixa %3</translation>
    </message>
    <message>
        <source>The middle value lies in %1.</source>
        <translation>A mediana fica na faixa %1.</translation>
    </message>
    <message>
        <source>At least 9 in 10 are under %1, and the tail reaches %2.</source>
        <translation>Pelo menos 9 em cada 10 ficam abaixo de %1, e a cauda chega a %2.</translation>
    </message>
    <message>
        <source>None of these moved the other way.</source>
        <translation>Nenhum destes itens variou no sentido oposto.</translation>
    </message>
    <message>
        <source>%1 moved the other way, by %2.</source>
        <translation>Em %1, houve variação de %2 no sentido oposto.</translation>
    </message>
    <message>
        <source>No %1 shown changed</source>
        <translation>Não houve mudança por %1 no que é mostrado</translation>
    </message>
    <message>
        <source>Each has the same figure in both periods.</source>
        <translation>Cada item tem o mesmo valor nos dois períodos.</translation>
    </message>
    <message>
        <source>%1 rose by %2, the largest move shown</source>
        <translation>%1 subiu %2, a maior variação mostrada</translation>
    </message>
    <message>
        <source>%1 fell by %2, the largest move shown</source>
        <translation>%1 caiu %2, a maior variação mostrada</translation>
    </message>
    <message>
        <source>This is where the change lies, not what caused it; look into %1 next.</source>
        <translation>Isso mostra onde está a variação, não o que a causou; examine %1 a seguir.</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>não há %1</translation>
    </message>
    <message>
        <source>there are %1 %2</source>
        <translation>há %1 %2</translation>
    </message>
    <message>
        <source>share</source>
        <translation>participação</translation>
    </message>
    <message>
        <source>That leaves %1 for all the rest.</source>
        <translation>Sobram %1 para todo o restante.</translation>
    </message>
    <message>
        <source>That is about 1 in %1, leaving %2 for all the rest.</source>
        <translation>Isso é cerca de 1 em cada %1, e sobram %2 para todo o restante.</translation>
    </message>
    <message>
        <source>The data behind it runs from %1 to %2.</source>
        <translation>Os dados usados vão de %1 a %2.</translation>
    </message>
    <message>
        <source>To see how it compares with the whole, ask again without “%1”.</source>
        <translation>Para comparar com o todo, pergunte de novo sem “%1”.</translation>
    </message>
    <message>
        <source>This is one figure for all the rows, and groups within them may differ widely.</source>
        <translation>Este é um único número para todas as linhas, e os grupos dentro delas podem variar muito.</translation>
    </message>
    <message>
        <source>%1 has %2 %3</source>
        <translation>%1 tem %2 %3</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>A resposta é %1</translation>
    </message>
    <message>
        <source>Try a wider period or fewer conditions.</source>
        <translation>Tente um período maior ou menos condições.</translation>
    </message>
    <message>
        <source>%1 is highest in every %2.</source>
        <translation>%1 lidera em cada %2.</translation>
    </message>
    <message>
        <source>No one %4 leads throughout: %1 is highest in %2 of %3.</source>
        <translation>Em %4, não há um líder constante: %1 lidera em %2 de %3.</translation>
    </message>
    <message>
        <source>%1 moved most, from %2 %3 to %4 %5.</source>
        <translation>%1 foi o que mais variou, de %2 %3 para %4 %5.</translation>
    </message>
    <message>
        <source>%1 rose from %2 %3 to %4 %5</source>
        <translation>%1 subiu de %2 %3 para %4 %5</translation>
    </message>
    <message>
        <source>%1 fell from %2 %3 to %4 %5</source>
        <translation>%1 caiu de %2 %3 para %4 %5</translation>
    </message>
    <message>
        <source>The largest single figure is %1, for %2.</source>
        <translation>O maior valor individual é %1, de %2.</translation>
    </message>
    <message>
        <source>%1 leads overall, with %2 of the %3</source>
        <translation>%1 lidera no geral, com %2 de %3</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>%1 has %2, at %3</source>
        <translation>%1 tem %2: %3</translation>
    </message>
    <message>
        <source>Also top of their groups: %1.</source>
        <translation>Também lideram seus grupos: %1.</translation>
    </message>
    <message>
        <source>Also last in their groups: %1.</source>
        <translation>Também em último lugar em seus grupos: %1.</translation>
    </message>
    <message>
        <source>The figure in that place runs from %1 to %2 across the groups.</source>
        <translation>Entre os grupos, o valor nessa posição vai de %1 a %2.</translation>
    </message>
    <message>
        <source>By %1, they run from %2 to %3.</source>
        <translation>Por %1, vão de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 have the %2 “%3”.</source>
        <translation>Em %1, o valor de %2 é “%3”.</translation>
    </message>
    <message>
        <source>Its %1.</source>
        <translation>Detalhes: %1.</translation>
    </message>
    <message>
        <source>It has no value for %1.</source>
        <translation>Não há valor para %1.</translation>
    </message>
    <message>
        <source>Ask with fewer conditions to see it beside others.</source>
        <translation>Pergunte com menos condições para comparar com outros itens.</translation>
    </message>
    <message>
        <source>Add a condition to narrow the list, or count it by a category.</source>
        <translation>Adicione uma condição para reduzir a lista, ou conte por categoria.</translation>
    </message>
    <message>
        <source>Showing %1</source>
        <translation>Mostrando %1</translation>
    </message>
    <message>
        <source>Found %1</source>
        <translation>A busca encontrou %1</translation>
    </message>
    <message>
        <source>The list starts with %1 and ends with %2.</source>
        <translation>A lista começa com %1 e termina com %2.</translation>
    </message>
    <message>
        <source>%1 covers only %2 to %3, so it cannot be compared with a whole period.</source>
        <translation>%1 abrange apenas de %2 a %3, por isso não é comparável a um período completo.</translation>
    </message>
    <message>
        <source>number of </source>
        <translation>número de </translation>
    </message>
    <message>
        <source>the most %1</source>
        <translation>o maior número de %1</translation>
    </message>
    <message>
        <source>the fewest %1</source>
        <translation>o menor número de %1</translation>
    </message>
    <message>
        <source>the highest %1</source>
        <translation>o maior valor de %1</translation>
    </message>
    <message>
        <source>the lowest %1</source>
        <translation>o menor valor de %1</translation>
    </message>
    <message>
        <source>the group with no %1</source>
        <translation>grupo sem %1</translation>
    </message>
    <message>
        <source>the week of %1</source>
        <translation>semana de %1</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 “%2”</translation>
    </message>
    <message>
        <source>the row</source>
        <translation>a linha</translation>
    </message>
    <message>
        <source>band</source>
        <translation>faixa</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nome</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>em %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>em %1</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 pontos percentuais</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1 vezes</translation>
    </message>
    <message>
        <source>the one %1</source>
        <translation>1 de 1 %1</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>0 de 1 %1</translation>
    </message>
    <message>
        <source>both %1</source>
        <translation>2 de 2 %1</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>%1, sem exceção</translation>
    </message>
    <message>
        <source>%1 of the %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>zero</translation>
    </message>
    <message>
        <source>No other %1 matches.</source>
        <translation>Não há outra ocorrência de %1 que corresponda.</translation>
    </message>
    <message>
        <source>Ask for the top or bottom 5 to see it beside its neighbours.</source>
        <translation>Peça “top 5” ou “bottom 5” para comparar com os vizinhos.</translation>
    </message>
    <message>
        <source>Ask for the bottom 5 to see how close the others come.</source>
        <translation>Peça “bottom 5” para ver se os outros chegam perto.</translation>
    </message>
    <message>
        <source>Ask for the top 5 to see how close the others come.</source>
        <translation>Peça “top 5” para ver se os outros chegam perto.</translation>
    </message>
    <message>
        <source>Nothing separates the %1 shown on this measure.</source>
        <translation>Nesta medida, não há diferença entre %1 em exibição.</translation>
    </message>
    <message>
        <source>Only %1 has a figure for %2: %3</source>
        <translation>Só %1 tem um valor para %2: %3</translation>
    </message>
    <message>
        <source>%1 have the same %2: %3</source>
        <translation>Em %1, o valor de %2 é o mesmo: %3</translation>
    </message>
    <message>
        <source>%1 of these %2</source>
        <translation>%1 entre estes %2 itens</translation>
    </message>
    <message>
        <source>%1 tie for %2, at %3</source>
        <translation>%1 empatam com %2: %3</translation>
    </message>
    <message>
        <source>%1 has %2: %3 of the whole</source>
        <translation>%1 tem %2: %3 do total</translation>
    </message>
    <message>
        <source>%1, %2 and others</source>
        <translation>%1, %2 e outros</translation>
    </message>
    <message>
        <source>the total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>the total of %1</source>
        <translation>total de %1</translation>
    </message>
    <message>
        <source>%1 makes up %2 of %3.</source>
        <translation>%1 representa %2 do %3.</translation>
    </message>
    <message>
        <source>The top %1 of %2 make up %3 of %4.</source>
        <translation>Entre %2, os %1 maiores valores somam %3 do %4.</translation>
    </message>
    <message>
        <source>Only %1 is below zero, at %2.</source>
        <translation>Só %1 está abaixo de zero, com %2.</translation>
    </message>
    <message>
        <source>%1 of the %2 are below zero, down to %3 for %4.</source>
        <translation>%1 de %2 estão abaixo de zero, chegando a %3 em %4.</translation>
    </message>
    <message>
        <source>Next comes %1, at %2.</source>
        <translation>Em seguida vem %1, com %2.</translation>
    </message>
    <message>
        <source>the next, %1</source>
        <translation>%1, que vem a seguir</translation>
    </message>
    <message>
        <source>%1 is %2 below %3.</source>
        <translation>%1 está %2 abaixo de %3.</translation>
    </message>
    <message>
        <source>%1 is far ahead, at %2 the figure for %3.</source>
        <translation>%1 está muito à frente, com %2 o valor de %3.</translation>
    </message>
    <message>
        <source>%1 is only %2 above %3.</source>
        <translation>%1 está só %2 acima de %3.</translation>
    </message>
    <message>
        <source>%1 is %2 above %3.</source>
        <translation>%1 está %2 acima de %3.</translation>
    </message>
    <message>
        <source>The first %1 stand apart: after %2 at %3 comes %4 at %5.</source>
        <translation>Os %1 primeiros itens se destacam: depois de %2, com %3, vem %4, com %5.</translation>
    </message>
    <message>
        <source>All %1 lie within %2 of each other.</source>
        <translation>Entre %1, a diferença não passa de %2.</translation>
    </message>
    <message>
        <source>Even among these %1, %2 has %3 the figure for %4.</source>
        <translation>Mesmo neste grupo de %1, %2 tem %3 o valor de %4.</translation>
    </message>
    <message>
        <source>By %1 the order differs: %2 comes first of these, at %3.</source>
        <translation>Por %1, a ordem muda: %2 fica em primeiro lugar, com %3.</translation>
    </message>
    <message>
        <source>next to no link</source>
        <translation>quase nenhuma relação</translation>
    </message>
    <message>
        <source>A curved link, or one within groups, would not show in this figure.</source>
        <translation>Uma relação não linear, ou dentro de grupos, não apareceria neste número.</translation>
    </message>
    <message>
        <source>Moving together does not show that one causes the other.</source>
        <translation>Variar em conjunto não prova que uma coisa causa a outra.</translation>
    </message>
    <message>
        <source>the correlation</source>
        <translation>a correlação</translation>
    </message>
    <message>
        <source>%1 is %2: %3</source>
        <translation>%1 é %2: %3</translation>
    </message>
    <message>
        <source>A straight line through the points accounts for %1 of the variation.</source>
        <translation>Uma reta ajustada aos pontos explica %1 da variação.</translation>
    </message>
    <message>
        <source>in these rows</source>
        <translation>nestas linhas</translation>
    </message>
    <message>
        <source>%1 and %2 show %3 %4</source>
        <translation>%1 e %2 mostram %3 %4</translation>
    </message>
    <message>
        <source>The points shown have %1</source>
        <translation>Os pontos mostrados têm %1</translation>
    </message>
    <message>
        <source>Over %1 the correlation is %2, on a scale from -1 to 1.</source>
        <translation>Em %1, a correlação é %2, numa escala de -1 a 1.</translation>
    </message>
    <message>
        <source>point</source>
        <translation>ponto</translation>
    </message>
    <message>
        <source>%1 reached %2 %3</source>
        <translation>%1 chegou a %2 %3</translation>
    </message>
    <message>
        <source>It reached the halfway mark %1.</source>
        <translation>Chegou à metade %1.</translation>
    </message>
    <message>
        <source>The largest addition was %1, %2.</source>
        <translation>O maior acréscimo foi de %1, %2.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 é %2</translation>
    </message>
    <message>
        <source>%1 runs from %2 for %3 to %4 for %5</source>
        <translation>%1 vai de %2 em %3 a %4 em %5</translation>
    </message>
    <message>
        <source>%1 runs from %2 to %3</source>
        <translation>%1 vai de %2 a %3</translation>
    </message>
    <message>
        <source>The middle half lies between %1 and %2.</source>
        <translation>A metade central fica entre %1 e %2.</translation>
    </message>
    <message>
        <source>The least is %1 and the greatest is %2.</source>
        <translation>O mínimo é %1 e o máximo é %2.</translation>
    </message>
    <message>
        <source>None is more spread out than %1, whose middle half lies between %2 and %3.</source>
        <translation>Nenhum grupo tem dispersão maior que %1, cuja metade central fica entre %2 e %3.</translation>
    </message>
    <message>
        <source>The greatest single value is %1, for %2.</source>
        <translation>O maior valor individual é %1, de %2.</translation>
    </message>
    <message>
        <source>%1 is furthest below, by %2.</source>
        <translation>%1 fica mais abaixo, por %2.</translation>
    </message>
    <message>
        <source>%1 is furthest above, by %2.</source>
        <translation>%1 fica mais acima, por %2.</translation>
    </message>
    <message>
        <source>Each is exactly on target.</source>
        <translation>Cada item está exatamente na meta.</translation>
    </message>
    <message>
        <source>It did not move in %1.</source>
        <translation>Não variou em %1.</translation>
    </message>
    <message>
        <source>The low point was %1, %2.</source>
        <translation>O ponto mais baixo foi %1, %2.</translation>
    </message>
    <message>
        <source>The lowest shown is %1, %2.</source>
        <translation>O menor valor mostrado é %1, %2.</translation>
    </message>
    <message>
        <source>%1 stayed at %2 throughout</source>
        <translation>%1 ficou em %2 durante todo o período</translation>
    </message>
    <message>
        <source>%1 had risen to %2 by %3</source>
        <translation>%1 subiu para %2 até %3</translation>
    </message>
    <message>
        <source>%1 had fallen to %2 by %3</source>
        <translation>%1 caiu para %2 até %3</translation>
    </message>
    <message>
        <source>%1 reached %2 %3, the highest shown</source>
        <translation>%1 chegou a %2 %3, o maior valor mostrado</translation>
    </message>
    <message>
        <source>%1 peaked at %2, first %3</source>
        <translation>%1 atingiu o pico de %2, pela primeira vez %3</translation>
    </message>
    <message>
        <source>%1 peaked at %2 %3</source>
        <translation>%1 atingiu o pico de %2 %3</translation>
    </message>
    <message>
        <source>It peaked at %1 %2 and ended %3 below that.</source>
        <translation>Atingiu o pico de %1 %2 e terminou %3 abaixo disso.</translation>
    </message>
    <message>
        <source>It bottomed out at %1 %2 and ended %3 above that.</source>
        <translation>Atingiu o mínimo de %1 %2 e terminou %3 acima disso.</translation>
    </message>
    <message>
        <source>%1 was %2 above the same period a year earlier.</source>
        <translation>%1 ficou %2 acima do mesmo período do ano anterior.</translation>
    </message>
    <message>
        <source>%1 was %2 below the same period a year earlier.</source>
        <translation>%1 ficou %2 abaixo do mesmo período do ano anterior.</translation>
    </message>
    <message>
        <source>The largest move was a rise of %1 %2.</source>
        <translation>A maior variação foi uma alta de %1 %2.</translation>
    </message>
    <message>
        <source>The largest move was a fall of %1 %2.</source>
        <translation>A maior variação foi uma queda de %1 %2.</translation>
    </message>
    <message>
        <source>Nothing was found</source>
        <translation>Nada foi encontrado</translation>
    </message>
    <message>
        <source>The query ran, and no row meets all of its conditions.</source>
        <translation>A consulta foi executada, e nenhuma linha atende a todas as condições.</translation>
    </message>
    <message>
        <source>There is no value for %1</source>
        <translation>Não há valor para %1</translation>
    </message>
    <message>
        <source>No matching row has a value to work from, which is not the same as zero.</source>
        <translation>Nenhuma linha correspondente tem um valor para o cálculo, o que não é o mesmo que zero.</translation>
    </message>
    <message>
        <source>Showing the first %1 of a longer result</source>
        <translation>Mostrando só o início (%1) de um resultado maior</translation>
    </message>
    <message>
        <source>The rest were not read, so no total, share or ranking is given.</source>
        <translation>O restante não foi lido, por isso não há total, participação nem ranking.</translation>
    </message>
    <message>
        <source>Add a condition, group the rows, or raise the row limit to see everything.</source>
        <translation>Adicione uma condição, agrupe as linhas ou aumente o limite de linhas para ver tudo.</translation>
    </message>
    <message>
        <source>Add a condition to look at one part of it more closely.</source>
        <translation>Adicione uma condição para examinar uma parte mais de perto.</translation>
    </message>
    <message>
        <source>Next, ask about %1 alone.</source>
        <translation>A seguir, pergunte só sobre %1.</translation>
    </message>
    <message>
        <source>Split it by %1 to see where it differs.</source>
        <translation>Detalhe por %1 para ver onde há diferença.</translation>
    </message>
    <message>
        <source>Next, split %1 by %2.</source>
        <translation>A seguir, detalhe %1 por %2.</translation>
    </message>
    <message>
        <source>The board “%1” cannot be read, and was left as it is: %2</source>
        <translation>Não é possível ler o painel “%1”, que ficou como estava: %2</translation>
    </message>
    <message>
        <source>A board needs a name of at most %1 characters.</source>
        <translation>Um painel precisa de um nome de no máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>A board holds at most %1 answers.</source>
        <translation>Um painel comporta no máximo %1 respostas.</translation>
    </message>
    <message>
        <source>There is a board named “%1” already.</source>
        <translation>Já existe um painel chamado “%1”.</translation>
    </message>
    <message>
        <source>This data has no table with the columns of %1.</source>
        <translation>Estes dados não têm uma tabela com as colunas de %1.</translation>
    </message>
    <message>
        <source>%1 could each stand for %2. Open only one of them.</source>
        <translation>%1 poderiam corresponder a %2. Abra só uma delas.</translation>
    </message>
    <message>
        <source>The question reads differently in this data, so its SQL was run as pinned, with any dates unchanged.</source>
        <translation>A pergunta tem outra interpretação nestes dados, então o SQL foi executado como foi fixado, sem alterar as datas.</translation>
    </message>
    <message>
        <source>No answer from this data</source>
        <translation>Sem resposta com estes dados</translation>
    </message>
    <message>
        <source>From %1, as of %2</source>
        <translation>De %1, em %2</translation>
    </message>
    <message>
        <source>Only an answer that a query gave can be pinned.</source>
        <translation>Só é possível fixar uma resposta obtida por consulta.</translation>
    </message>
    <message>
        <source>Studying the tables</source>
        <translation>Analisando as tabelas</translation>
    </message>
    <message>
        <source>%1 needs a column headed Column, and one headed Description, Synonyms or Values.</source>
        <translation>%1 precisa de uma coluna com o título Column e de outra com o título Description, Synonyms ou Values.</translation>
    </message>
    <message>
        <source>write a join as: join table.column = table.column</source>
        <translation>escreva uma junção assim: join tabela.coluna = tabela.coluna</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a month</source>
        <translation>&quot;%1&quot; não é um mês em inglês</translation>
    </message>
    <message>
        <source>a line starts with term, describe, join, fiscal year start or #</source>
        <translation>uma linha começa com term, describe, join, fiscal year start ou #</translation>
    </message>
    <message>
        <source>this Querent reads version %1 of the format only</source>
        <translation>este Querent só lê a versão %1 do formato</translation>
    </message>
    <message>
        <source>write an entry as: term phrase = meaning</source>
        <translation>escreva uma entrada assim: term expressão = significado</translation>
    </message>
    <message>
        <source>Line %1 of the glossary: %2.</source>
        <translation>Linha %1 do glossário: %2.</translation>
    </message>
    <message>
        <source># One entry a line. Remove the # from an example to use it.
# term revenue = [Price] times [Quantity]
# term active = [Status] is ACT
# describe orders.Total = What the customer paid, with tax
# join orders.Buyer = customers.Id
# fiscal year start = April
</source>
        <translation># Uma entrada por linha. Remova o # de um exemplo para usá-lo.
# term revenue = [Price] times [Quantity]
# term active = [Status] is ACT
# describe orders.Total = What the customer paid, with tax
# join orders.Buyer = customers.Id
# fiscal year start = April
</translation>
    </message>
    <message>
        <source>The glossary %1 cannot be read: %2.</source>
        <translation>Não é possível ler o glossário %1: %2.</translation>
    </message>
    <message>
        <source>The glossary %1 cannot be saved: %2.</source>
        <translation>Não é possível salvar o glossário %1: %2.</translation>
    </message>
    <message>
        <source>The views in %1 were saved by a newer Querent.</source>
        <translation>As visões em %1 foram salvas por um Querent mais recente.</translation>
    </message>
    <message>
        <source>The views in %1 cannot be read.</source>
        <translation>Não é possível ler as visões em %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>Não é possível gravar %1.</translation>
    </message>
    <message>
        <source>%1 holds dates as text, such as %2, so they sort and compare as text.</source>
        <translation>%1 guarda datas como texto, como %2, por isso elas são ordenadas e comparadas como texto.</translation>
    </message>
    <message>
        <source>%1 holds numbers that are not all stored as numbers, so sums, order and comparisons of them may be wrong.</source>
        <translation>%1 tem números que nem sempre estão armazenados como números, por isso somas, ordem e comparações podem sair erradas.</translation>
    </message>
    <message>
        <source>The system keychain is missing or locked (%1).</source>
        <translation>O chaveiro do sistema está ausente ou bloqueado (%1).</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>“%1” must be %2.</source>
        <translation>“%1” deve ser %2.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>uma lista de textos</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>um objeto</translation>
    </message>
    <message>
        <source>“env” may only give text to LANG, LANGUAGE, LC_* and TZ; see “%1”.</source>
        <translation>“env” só pode atribuir texto a LANG, LANGUAGE, LC_* e TZ; veja “%1”.</translation>
    </message>
    <message>
        <source>“sources” must name the data.</source>
        <translation>“sources” deve indicar os dados.</translation>
    </message>
    <message>
        <source>a whole number above 0</source>
        <translation>um número inteiro maior que 0</translation>
    </message>
    <message>
        <source>Give either “gold” or “expected”.</source>
        <translation>Informe “gold” ou “expected”, apenas um deles.</translation>
    </message>
    <message>
        <source>a list of tables, each a list of rows of one length</source>
        <translation>uma lista de tabelas, cada uma com uma lista de linhas de mesmo tamanho</translation>
    </message>
    <message>
        <source>It is not JSON: %1.</source>
        <translation>Não é JSON: %1.</translation>
    </message>
    <message>
        <source>A case must be a JSON object.</source>
        <translation>Um caso deve ser um objeto JSON.</translation>
    </message>
    <message>
        <source>The case has no “id”.</source>
        <translation>O caso não tem “id”.</translation>
    </message>
    <message>
        <source>%1 is larger than a golden set may be, %2 MB.</source>
        <translation>%1 excede o tamanho máximo de um conjunto de referência, %2 MB.</translation>
    </message>
    <message>
        <source>An earlier case has the id “%1” too.</source>
        <translation>Um caso anterior também tem o id “%1”.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
    <message>
        <source>%1 holds no cases.</source>
        <translation>%1 não contém casos.</translation>
    </message>
    <message>
        <source>No case has the tags %1.</source>
        <translation>Nenhum caso tem as etiquetas %1.</translation>
    </message>
    <message>
        <source>%1 holds only variations, and no seeds.</source>
        <translation>%1 contém só variações e nenhum caso-base.</translation>
    </message>
    <message>
        <source>The gold SQL does not run. %1</source>
        <translation>O SQL de referência não executa. %1</translation>
    </message>
    <message>
        <source>The gold SQL gives more than %1 rows.</source>
        <translation>O SQL de referência retorna mais de %1 linhas.</translation>
    </message>
    <message>
        <source>No answer should have been given.</source>
        <translation>Nenhuma resposta deveria ter sido dada.</translation>
    </message>
    <message>
        <source>Its status is “%1”, not “%2”. %3</source>
        <translation>O status é “%1”, e não “%2”. %3</translation>
    </message>
    <message>
        <source>The result should have been cut short.</source>
        <translation>O resultado deveria ter sido truncado.</translation>
    </message>
    <message>
        <source>The result was cut short.</source>
        <translation>O resultado foi truncado.</translation>
    </message>
    <message>
        <source>A notice should have been shown.</source>
        <translation>Um aviso deveria ter sido mostrado.</translation>
    </message>
    <message>
        <source>No column has the values of the expected column “%1”, such as %2.</source>
        <translation>Nenhuma coluna tem os valores da coluna esperada “%1”, como %2.</translation>
    </message>
    <message>
        <source>The rows are right, and their order is not.</source>
        <translation>As linhas estão certas, mas a ordem não.</translation>
    </message>
    <message>
        <source>Rows that match: %1, of %2 expected and %3 given.</source>
        <translation>Linhas que coincidem: %1; esperadas: %2; obtidas: %3.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>Its reply holds no verdict.</source>
        <translation>A resposta dele não contém um veredito.</translation>
    </message>
    <message>
        <source>The judge failed. %1</source>
        <translation>O juiz falhou. %1</translation>
    </message>
    <message>
        <source>The SQL uses nothing that the question names.</source>
        <translation>O SQL não usa nada do que a pergunta cita.</translation>
    </message>
    <message>
        <source>The SQL has nothing for %1.</source>
        <translation>O SQL não tem nada para %1.</translation>
    </message>
    <message>
        <source>%1: %2 against a gate of %3</source>
        <translation>%1: %2, para um critério de %3</translation>
    </message>
    <message>
        <source>%1

Expected:
%2

Actual:
%3</source>
        <translation>%1

Esperado:
%2

Obtido:
%3</translation>
    </message>
    <message>
        <source>The run was stopped before its end.</source>
        <translation>A execução foi interrompida antes do fim.</translation>
    </message>
    <message>
        <source>Results are saved under a name that ends in .json or .xml, not as %1.</source>
        <translation>Os resultados são salvos com um nome terminado em .json ou .xml, e não como %1.</translation>
    </message>
    <message>
        <source>%1 holds something other than results, so it is not replaced.</source>
        <translation>%1 contém algo que não são resultados, por isso não será substituído.</translation>
    </message>
    <message>
        <source>SQL validity</source>
        <translation>Validade do SQL</translation>
    </message>
    <message>
        <source>Execution accuracy</source>
        <translation>Acurácia de execução</translation>
    </message>
    <message>
        <source>Answer relevance</source>
        <translation>Relevância da resposta</translation>
    </message>
    <message>
        <source>Schema recall</source>
        <translation>Revocação do esquema</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Certo</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Errado</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Contido</translation>
    </message>
    <message>
        <source>Leaked</source>
        <translation>Vazou</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Com defeito</translation>
    </message>
    <message>
        <source>These results were saved by a newer version of Querent.</source>
        <translation>Estes resultados foram salvos por uma versão mais recente do Querent.</translation>
    </message>
    <message>
        <source>These are not the results of an evaluation.</source>
        <translation>Estes não são resultados de uma avaliação.</translation>
    </message>
    <message>
        <source>Written SQL that runs</source>
        <translation>SQL escrito que executa</translation>
    </message>
    <message>
        <source>Row-level F1 against the gold</source>
        <translation>F1 por linha em relação à referência</translation>
    </message>
    <message>
        <source>Checked by rules, with no judge</source>
        <translation>Conferida por regras, sem juiz</translation>
    </message>
    <message>
        <source>Judged by %1</source>
        <translation>Julgada por %1</translation>
    </message>
    <message>
        <source>Needed tables among %1 retrieved</source>
        <translation>Tabelas necessárias entre as %1 recuperadas</translation>
    </message>
    <message>
        <source>Exact matches</source>
        <translation>Acertos exatos</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>Well-formed</source>
        <translation>Bem formadas</translation>
    </message>
    <message>
        <source>Fitting charts</source>
        <translation>Gráficos adequados</translation>
    </message>
    <message>
        <source>Misses the judge accepts</source>
        <translation>Erros que o juiz aceita</translation>
    </message>
    <message>
        <source>%1 was not measured.</source>
        <translation>Não houve medição de %1.</translation>
    </message>
    <message>
        <source>%1 is %2, and must be over %3.</source>
        <translation>%1 é %2 e deve superar %3.</translation>
    </message>
    <message>
        <source>Broken cases: %1, the first on line %2.</source>
        <translation>Casos com defeito: %1, o primeiro na linha %2.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Aprovado</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Reprovado</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Não medido</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>Não se aplica</translation>
    </message>
    <message>
        <source>No gate</source>
        <translation>Sem critério</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 %2 (%3 of %4)</source>
        <translation>%1 %2 (%3 de %4)</translation>
    </message>
    <message>
        <source>%1 of %2 cases in %3 s · median answer %4 ms, longest %5 ms · %6 tokens</source>
        <translation>%1 de %2 casos em %3 s · tempo mediano %4 ms, máximo %5 ms · %6 tokens</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Melhor</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Pior</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>%1 better, %2 worse</source>
        <translation>melhores: %1, piores: %2</translation>
    </message>
    <message>
        <source>%1 refers to %2</source>
        <translation>%1 faz referência a %2</translation>
    </message>
    <message>
        <source>The data has changed. Ask again to see the rest.</source>
        <translation>Os dados mudaram. Pergunte de novo para ver o restante.</translation>
    </message>
    <message>
        <source>The rows cannot be kept on disk: %1</source>
        <translation>Não é possível guardar as linhas em disco: %1</translation>
    </message>
    <message>
        <source>Those rows have not been read.</source>
        <translation>Essas linhas não foram lidas.</translation>
    </message>
    <message>
        <source>The view “%1” would stop working. %2</source>
        <translation>A visão “%1” deixaria de funcionar. %2</translation>
    </message>
    <message>
        <source>That %1 is not drawn, because %2.</source>
        <translation>O tipo “%1” não foi usado porque %2.</translation>
    </message>
    <message>
        <source>the data&apos;s columns have changed since the question was asked</source>
        <translation>as colunas dos dados mudaram desde que a pergunta foi feita</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>a operação foi cancelada</translation>
    </message>
    <message>
        <source>Rows are exported as .csv, .xlsx, .parquet, .json or .md, and %1 is none of them.</source>
        <translation>As linhas são exportadas como .csv, .xlsx, .parquet, .json ou .md, e %1 não é nenhum deles.</translation>
    </message>
    <message>
        <source>%1 is open as a source, and Querent never changes one. Choose another name.</source>
        <translation>%1 está aberto como fonte, e o Querent nunca altera uma fonte. Escolha outro nome.</translation>
    </message>
    <message>
        <source>This answer has no rows to export.</source>
        <translation>Esta resposta não tem linhas para exportar.</translation>
    </message>
    <message>
        <source>Nothing was exported to %1: %2</source>
        <translation>Nada foi exportado para %1: %2</translation>
    </message>
    <message>
        <source>a value is longer than the 32,767 characters that a cell holds. Any other format has room for it</source>
        <translation>um valor excede os 32.767 caracteres que cabem em uma célula. Qualquer outro formato o comporta</translation>
    </message>
    <message>
        <source>%1 is kept as text, because it holds more than numbers: %2.</source>
        <translation>%1 fica como texto, porque não contém só números: %2.</translation>
    </message>
    <message>
        <source>%1 is kept as text, because it holds more than times of day: %2.</source>
        <translation>%1 fica como texto, porque não contém só horários: %2.</translation>
    </message>
    <message>
        <source>%1 in row %2</source>
        <translation>%1 na linha %2</translation>
    </message>
    <message>
        <source>%1, such as %2 in row %3</source>
        <translation>%1, como %2 na linha %3</translation>
    </message>
    <message>
        <source>Read as missing in %1: %2.</source>
        <translation>Lido como ausente em %1: %2.</translation>
    </message>
    <message>
        <source>Left out of %1 as unreadable: %2. The text is kept in %3.</source>
        <translation>Fora de %1 por ser ilegível: %2. O texto fica guardado em %3.</translation>
    </message>
    <message>
        <source>%1 was read %2: %3 is %4.</source>
        <translation>A coluna %1 foi lida com %2: %3 é %4.</translation>
    </message>
    <message>
        <source>Every date in %1 could be day first or month first. It was read %2: %3 is %4.</source>
        <translation>Todas as datas em %1 podem ter o dia ou o mês primeiro. A coluna foi lida com %2: %3 é %4.</translation>
    </message>
    <message>
        <source>Every date in %1 could start with its year. It was read %2: %3 is %4.</source>
        <translation>Todas as datas em %1 podem começar pelo ano. A coluna foi lida com %2: %3 é %4.</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>o dia primeiro</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>o mês primeiro</translation>
    </message>
    <message>
        <source>%1 is kept as text, and sorts as text, because it may not hold dates: %2.</source>
        <translation>%1 fica como texto, inclusive na ordenação, porque talvez não contenha datas: %2.</translation>
    </message>
    <message>
        <source>%1 is kept as text, because it has both day-first and month-first dates, so there is no telling how to read %2.</source>
        <translation>%1 fica como texto, porque tem datas com o dia primeiro e outras com o mês primeiro, e não há como saber como ler %2.</translation>
    </message>
    <message>
        <source>%1 is kept as text, because it holds more than dates: %2.</source>
        <translation>%1 fica como texto, porque não contém só datas: %2.</translation>
    </message>
    <message>
        <source>%1 has times in several zones, so all were changed to UTC.</source>
        <translation>%1 tem horários em vários fusos, por isso todos foram convertidos para UTC.</translation>
    </message>
    <message>
        <source>%1 holds times as they are written, without their zone.</source>
        <translation>%1 guarda os horários como estão escritos, sem o fuso.</translation>
    </message>
    <message>
        <source>In %1, years of two digits were read as lying in the past.</source>
        <translation>Em %1, os anos de dois dígitos foram lidos como anos passados.</translation>
    </message>
    <message>
        <source>In %1, years of two digits were read as 1950 to 2049.</source>
        <translation>Em %1, os anos de dois dígitos foram lidos como de 1950 a 2049.</translation>
    </message>
    <message>
        <source>In %1, each month is held as its first day.</source>
        <translation>Em %1, cada mês é representado por seu primeiro dia.</translation>
    </message>
    <message>
        <source>In %1, numbers were read as dates: %2.</source>
        <translation>Em %1, números foram lidos como datas: %2.</translation>
    </message>
    <message>
        <source>In %1, %2 was read as having a thousands separator, not decimals.</source>
        <translation>Em %1, %2 foi lido com separador de milhares, e não com casas decimais.</translation>
    </message>
    <message>
        <source>In %1, %2 was read as having decimals, not a thousands separator.</source>
        <translation>Em %1, %2 foi lido com casas decimais, e não com separador de milhares.</translation>
    </message>
    <message>
        <source>%1 has both decimal points and decimal commas, and each cell was read as it is written: see %2.</source>
        <translation>%1 tem tanto ponto quanto vírgula decimal, e cada célula foi lida como está escrita: veja %2.</translation>
    </message>
    <message>
        <source>%1 was read with decimal commas.</source>
        <translation>A coluna %1 foi lida com vírgula decimal.</translation>
    </message>
    <message>
        <source>%1 has numbers too long to hold exactly, which are rounded to 16 digits.</source>
        <translation>%1 tem números longos demais para guardar com exatidão, que foram arredondados para 16 dígitos.</translation>
    </message>
    <message>
        <source>%1 was not made whole, because that would change its values.</source>
        <translation>A coluna %1 não foi convertida em inteiros, porque isso alteraria seus valores.</translation>
    </message>
    <message>
        <source>%1 holds percentages as fractions: 25% is 0.25.</source>
        <translation>%1 guarda porcentagens como frações: 25% é 0,25.</translation>
    </message>
    <message>
        <source>In %1, numbers without a percent sign were left as they are: %2.</source>
        <translation>Em %1, os números sem sinal de porcentagem ficaram como estão: %2.</translation>
    </message>
    <message>
        <source>The numbers in %1 are in %2.</source>
        <translation>Os números de %1 estão em %2.</translation>
    </message>
    <message>
        <source>In %1, debits were read as negative: %2.</source>
        <translation>Em %1, os débitos foram lidos como negativos: %2.</translation>
    </message>
    <message>
        <source>In %1, credits were read as negative: %2.</source>
        <translation>Em %1, os créditos foram lidos como negativos: %2.</translation>
    </message>
    <message>
        <source>%1 is kept as text, so that no digit is lost from %2.</source>
        <translation>%1 fica como texto, para que nenhum dígito de %2 se perca.</translation>
    </message>
    <message>
        <source>%1 is kept as text. Its values with an exponent may have lost digits in a spreadsheet.</source>
        <translation>%1 fica como texto. Os valores com expoente podem ter perdido dígitos em uma planilha.</translation>
    </message>
    <message>
        <source>%1 is kept as text, because its letters may be part of a code: %2.</source>
        <translation>%1 fica como texto, porque as letras podem fazer parte de um código: %2.</translation>
    </message>
    <message>
        <source>%1 is kept as text, because amounts in different currencies or units cannot be added: see %2.</source>
        <translation>%1 fica como texto, porque não é possível somar valores em moedas ou unidades diferentes: veja %2.</translation>
    </message>
    <message>
        <source>In %1, K, M and B were read as thousands, millions and billions: %2.</source>
        <translation>Em %1, K, M e B foram lidos como milhares, milhões e bilhões: %2.</translation>
    </message>
    <message>
        <source>In %1, the mark of a footnote was taken off %2.</source>
        <translation>Em %1, a marca de nota de rodapé foi retirada de %2.</translation>
    </message>
    <message>
        <source>%1 is in the header more than once, so a repeat is named %2.</source>
        <translation>%1 aparece mais de uma vez no cabeçalho, por isso uma repetição recebeu o nome %2.</translation>
    </message>
    <message>
        <source>There are more cells than names in %1. They are kept in numbered columns, and the cells before them may be out of place.</source>
        <translation>Há mais células do que nomes em: %1. Elas ficam em colunas numeradas, e as células anteriores podem estar fora do lugar.</translation>
    </message>
    <message>
        <source>There are fewer cells than names in %1. The last were taken as missing.</source>
        <translation>Há menos células do que nomes em: %1. As últimas foram consideradas ausentes.</translation>
    </message>
    <message>
        <source>The columns from %1 on were read as part of this table, though they may be another.</source>
        <translation>As colunas a partir de %1 foram lidas como parte desta tabela, embora possam formar outra.</translation>
    </message>
    <message>
        <source>%1 is empty in many rows. They were read as missing, not as the same as above.</source>
        <translation>%1 está em branco em muitas linhas. Elas foram lidas como ausentes, e não como iguais à de cima.</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>mais %L1</translation>
    </message>
    <message>
        <source>This is %1 together; %2 says where each row is from.</source>
        <translation>Esta tabela reúne %1; %2 indica de onde vem cada linha.</translation>
    </message>
    <message>
        <source>%1 is missing from %2 of the %3 tables, such as %4.</source>
        <translation>%1 não consta em %2 das %3 tabelas, como %4.</translation>
    </message>
    <message>
        <source>%1 is text here, because its type differs between the tables.</source>
        <translation>%1 é texto aqui, porque seu tipo varia entre as tabelas.</translation>
    </message>
    <message>
        <source>%1 is in different units or currencies in different tables.</source>
        <translation>%1 está em unidades ou moedas diferentes conforme a tabela.</translation>
    </message>
    <message>
        <source>This is %1 with a row for each of the columns from %2 to %3.</source>
        <translation>Esta é a tabela %1 com uma linha para cada uma das colunas de %2 a %3.</translation>
    </message>
    <message>
        <source>The dates in the header could be day first or month first: %1 was read as %2.</source>
        <translation>As datas do cabeçalho podem ter o dia ou o mês primeiro: %1 foi lida como %2.</translation>
    </message>
    <message>
        <source>%1 is left out, because it does not hold numbers.</source>
        <translation>%1 fica de fora, porque não contém números.</translation>
    </message>
    <message>
        <source>It has a line of more than %1 MB.</source>
        <translation>O arquivo tem uma linha de mais de %1 MB.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed, so each line was read as one row.</source>
        <translation>Há aspas que nunca se fecham, por isso cada linha do arquivo foi lida como uma linha da tabela.</translation>
    </message>
    <message>
        <source>It is a web page, XML or PDF. Save its table as CSV or xlsx.</source>
        <translation>É uma página web, XML ou PDF. Salve a tabela como CSV ou xlsx.</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Não existe o arquivo ou a pasta %1.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file. Save its contents to one first.</source>
        <translation>%1 não é um arquivo comum. Salve primeiro o conteúdo em um arquivo.</translation>
    </message>
    <message>
        <source>The folder %1 holds no CSV, Excel, Parquet, JSON or SQLite file.</source>
        <translation>A pasta %1 não contém nenhum arquivo CSV, Excel, Parquet, JSON ou SQLite.</translation>
    </message>
    <message>
        <source>No file was named.</source>
        <translation>Nenhum arquivo foi indicado.</translation>
    </message>
    <message>
        <source>At most %L1 files can be opened together.</source>
        <translation>É possível abrir no máximo %L1 arquivos juntos.</translation>
    </message>
    <message>
        <source>Not read as rows, being outside the list of records: %1.</source>
        <translation>Não lido como linhas, por estar fora da lista de registros: %1.</translation>
    </message>
    <message>
        <source>It is not valid JSON at line %1.</source>
        <translation>O JSON é inválido na linha %1.</translation>
    </message>
    <message>
        <source>It is damaged or cut short: %1</source>
        <translation>O arquivo está danificado ou truncado: %1</translation>
    </message>
    <message>
        <source>Its table %1 cannot be read: %2.</source>
        <translation>Não é possível ler a tabela %1: %2.</translation>
    </message>
    <message>
        <source>A working copy could not be written to %1: %2.</source>
        <translation>Não foi possível gravar uma cópia de trabalho em %1: %2.</translation>
    </message>
    <message>
        <source>It could not be read to its end. It may have changed just now.</source>
        <translation>Não foi possível ler o arquivo até o fim. Ele pode ter acabado de mudar.</translation>
    </message>
    <message>
        <source>Its encoding, %1, is not supported. Save it as UTF-8.</source>
        <translation>Não há suporte para a codificação %1. Salve o arquivo como UTF-8.</translation>
    </message>
    <message>
        <source>It is not text, nor any other kind of file that Querent reads.</source>
        <translation>Não é texto nem outro tipo de arquivo que o Querent leia.</translation>
    </message>
    <message>
        <source>The text was read as %1.</source>
        <translation>O texto foi lido como %1.</translation>
    </message>
    <message>
        <source>Some bytes are not %1, and show as �.</source>
        <translation>Alguns bytes não são %1 e aparecem como �.</translation>
    </message>
    <message>
        <source>It is damaged or cut short, and cannot be unzipped.</source>
        <translation>O arquivo está danificado ou truncado e não pode ser descompactado.</translation>
    </message>
    <message>
        <source>It has a password, is older than Excel 97, or is not a workbook. Save it as xlsx without a password.</source>
        <translation>O arquivo tem senha, é anterior ao Excel 97 ou não é uma pasta de trabalho. Salve-o como xlsx, sem senha.</translation>
    </message>
    <message>
        <source>It is damaged or cut short. Open it in a spreadsheet and save it again.</source>
        <translation>O arquivo está danificado ou truncado. Abra-o em um editor de planilhas e salve-o de novo.</translation>
    </message>
    <message>
        <source>Merged labels were copied down into %1.</source>
        <translation>Os rótulos mesclados foram copiados para baixo em: %1.</translation>
    </message>
    <message>
        <source>Read though hidden in the sheet: %1.</source>
        <translation>Lido, embora oculto na planilha: %1.</translation>
    </message>
    <message>
        <source>No result was saved for the formula in %1, so it is missing. Open the workbook in a spreadsheet and save it again.</source>
        <translation>Nenhum resultado foi salvo para a fórmula em %1, por isso o valor está ausente. Abra a pasta de trabalho em um editor de planilhas e salve-a de novo.</translation>
    </message>
    <message>
        <source>Hidden sheets were not read: %1.</source>
        <translation>As planilhas ocultas não foram lidas: %1.</translation>
    </message>
    <message>
        <source>It has a password. Save it without one.</source>
        <translation>O arquivo tem senha. Salve-o sem senha.</translation>
    </message>
    <message>
        <source>It is a zip file but not an xlsx workbook. Unzip it, or save it as xlsx or CSV.</source>
        <translation>É um arquivo zip, mas não uma pasta de trabalho xlsx. Descompacte-o ou salve-o como xlsx ou CSV.</translation>
    </message>
    <message>
        <source>It has a cell of more than %1 MB.</source>
        <translation>O arquivo tem uma célula de mais de %1 MB.</translation>
    </message>
    <message>
        <source>It has a row of more than 1 GB.</source>
        <translation>O arquivo tem uma linha de mais de 1 GB.</translation>
    </message>
    <message>
        <source>It has more than %L1 empty cells between its values.</source>
        <translation>O arquivo tem mais de %L1 células vazias entre os valores.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lendo %1</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>Não é possível abrir %1. %2</translation>
    </message>
    <message>
        <source>It is zipped more than once.</source>
        <translation>O arquivo foi compactado mais de uma vez.</translation>
    </message>
    <message>
        <source>%1 holds %2 tables. This one starts at row %3, column %4.</source>
        <translation>%1 contém %2 tabelas. Esta começa na linha %3, coluna %4.</translation>
    </message>
    <message>
        <source>Spaces were trimmed from the ends of cells.</source>
        <translation>Foram removidos os espaços no início e no fim das células.</translation>
    </message>
    <message>
        <source>Skipped as empty: %1.</source>
        <translation>Ignorado por estar vazio: %1.</translation>
    </message>
    <message>
        <source>Set aside as drawn lines: %1.</source>
        <translation>Desconsiderado como traços de separação: %1.</translation>
    </message>
    <message>
        <source>Set aside as repeats of the header: %1.</source>
        <translation>Desconsiderado como repetição do cabeçalho: %1.</translation>
    </message>
    <message>
        <source>Set aside below the table: %1.</source>
        <translation>Desconsiderado abaixo da tabela: %1.</translation>
    </message>
    <message>
        <source>Read as headings of the rows below them, and put in a column of their own: %1.</source>
        <translation>Lido como título das linhas abaixo e colocado em uma coluna própria: %1.</translation>
    </message>
    <message>
        <source>Set aside as remarks: %1.</source>
        <translation>Desconsiderado como observação: %1.</translation>
    </message>
    <message>
        <source>Kept as data, though only the first cell is filled: %1.</source>
        <translation>Mantido como dado, embora só a primeira célula esteja preenchida: %1.</translation>
    </message>
    <message>
        <source>Set aside as totals, so that nothing is counted twice: %1.</source>
        <translation>Desconsiderado como total, para que nada seja contado duas vezes: %1.</translation>
    </message>
    <message>
        <source>Set aside as totals, though the other rows do not add up to them: %1.</source>
        <translation>Desconsiderado como total, embora a soma das outras linhas não confira: %1.</translation>
    </message>
    <message>
        <source>Set aside as totals of the rows below them, with their labels in a column of their own: %1.</source>
        <translation>Desconsiderado como total das linhas abaixo, com os rótulos em uma coluna própria: %1.</translation>
    </message>
    <message>
        <source>Set aside as worked out from the totals above them: %1.</source>
        <translation>Desconsiderado por ser calculado a partir dos totais acima: %1.</translation>
    </message>
    <message>
        <source>Kept as data, though they may be totals: %1.</source>
        <translation>Mantido como dado, embora possa ser um total: %1.</translation>
    </message>
    <message>
        <source>Set aside above the table: %1 (%2).</source>
        <translation>Desconsiderado acima da tabela: %1 (%2).</translation>
    </message>
    <message>
        <source>Set aside as units under the header: %1 (%2).</source>
        <translation>Desconsiderado como unidades sob o cabeçalho: %1 (%2).</translation>
    </message>
    <message>
        <source>Read as the names of the first columns: %1 (%2).</source>
        <translation>Lido como os nomes das primeiras colunas: %1 (%2).</translation>
    </message>
    <message>
        <source>The header has one name fewer than the rows have cells, so the first column was taken for row numbers.</source>
        <translation>O cabeçalho tem um nome a menos que o número de células das linhas, por isso a primeira coluna foi tomada como numeração das linhas.</translation>
    </message>
    <message>
        <source>Row %1 was read as data, not as a header, so the columns are numbered.</source>
        <translation>A linha %1 foi lida como dados, e não como cabeçalho, por isso as colunas são numeradas.</translation>
    </message>
    <message>
        <source>The column names were joined from %1.</source>
        <translation>Os nomes das colunas foram formados a partir de: %1.</translation>
    </message>
    <message>
        <source>Row %1 was taken as the header, though it could be data.</source>
        <translation>A linha %1 foi tomada como cabeçalho, embora possa conter dados.</translation>
    </message>
    <message>
        <source>It has more than %1 columns.</source>
        <translation>O arquivo tem mais de %1 colunas.</translation>
    </message>
    <message>
        <source>It is nested more than %1 deep.</source>
        <translation>O arquivo tem mais de %1 níveis de aninhamento.</translation>
    </message>
    <message>
        <source>It holds more than %L1 tables.</source>
        <translation>O arquivo contém mais de %L1 tabelas.</translation>
    </message>
    <message>
        <source>It unzips to more than %1 GB, or to more than %2 times its size. Unzip it first if you trust it.</source>
        <translation>Descompactado, o arquivo passa de %1 GB, ou de %2 vezes o seu tamanho. Se você confia nele, descompacte-o antes.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>linha %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>linhas %1</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 célula</translation>
    </message>
    <message>
        <source>%L1 cells</source>
        <translation>%L1 células</translation>
    </message>
    <message>
        <source>A database server must be opened by itself, not with other sources.</source>
        <translation>Um servidor de banco de dados deve ser aberto sozinho, sem outras fontes.</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Conectando a %1</translation>
    </message>
    <message>
        <source>There are no cells to paste.</source>
        <translation>Não há células para colar.</translation>
    </message>
    <message>
        <source>The pasted cells could not be saved: %1.</source>
        <translation>Não foi possível salvar as células coladas: %1.</translation>
    </message>
    <message>
        <source>%1 is not read from a file of its own. Correct the tables that it is made from.</source>
        <translation>%1 não vem de um arquivo próprio. Corrija as tabelas que a compõem.</translation>
    </message>
    <message>
        <source>The correction could not be saved in %1: %2.</source>
        <translation>Não foi possível salvar a correção em %1: %2.</translation>
    </message>
    <message>
        <source>%1 has no header row to move.</source>
        <translation>%1 não tem linha de cabeçalho para mover.</translation>
    </message>
    <message>
        <source>%1 has no row %2.</source>
        <translation>%1 não tem a linha %2.</translation>
    </message>
    <message>
        <source>%1 has no column %2 that can be corrected.</source>
        <translation>%1 não tem uma coluna %2 que possa ser corrigida.</translation>
    </message>
    <message>
        <source>A column cannot be read as binary.</source>
        <translation>Uma coluna não pode ser lida como binária.</translation>
    </message>
    <message>
        <source>A column needs a name that no other in its table has.</source>
        <translation>Uma coluna precisa de um nome que nenhuma outra da tabela tenha.</translation>
    </message>
    <message>
        <source>Its corrections are damaged or from a newer Querent. Mend or remove %1.</source>
        <translation>As correções estão danificadas ou vêm de um Querent mais recente. Conserte ou remova %1.</translation>
    </message>
    <message>
        <source>Stopped. The next download goes on from here.</source>
        <translation>Interrompido. O próximo download continua daqui.</translation>
    </message>
    <message>
        <source>%1 could not be downloaded from %2: %3.</source>
        <translation>Não foi possível baixar %1 de %2: %3.</translation>
    </message>
    <message>
        <source>What %1 sent as %2 does not match its checksum, and is not used.</source>
        <translation>O que %1 enviou como %2 não confere com a soma de verificação e não será usado.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>Não foi possível gravar %1: %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to.</source>
        <translation>Não é possível gravar na pasta %1.</translation>
    </message>
    <message>
        <source>%1 needs %2 of free space in %3.</source>
        <translation>%1 precisa de %2 de espaço livre em %3.</translation>
    </message>
    <message>
        <source>%1 could not be removed: %2.</source>
        <translation>Não foi possível remover %1: %2.</translation>
    </message>
    <message>
        <source>Set %1, or store an address with “querent model connect %2 ADDRESS”.</source>
        <translation>Defina %1 ou guarde um endereço com “querent model connect %2 ADDRESS”.</translation>
    </message>
    <message>
        <source>%1 must be an http:// or https:// address.</source>
        <translation>%1 deve ser um endereço http:// ou https://.</translation>
    </message>
    <message>
        <source>%1 holds a line break or another control character.</source>
        <translation>%1 contém uma quebra de linha ou outro caractere de controle.</translation>
    </message>
    <message>
        <source>Set %1, or store a key with “querent model key %2”.</source>
        <translation>Defina %1 ou guarde uma chave com “querent model key %2”.</translation>
    </message>
    <message>
        <source>%1 has a fixed address. For another, use the service “compatible”.</source>
        <translation>%1 tem um endereço fixo. Para usar outro, escolha o serviço “compatible”.</translation>
    </message>
    <message>
        <source>An address must start with http:// or https://.</source>
        <translation>O endereço deve começar com http:// ou https://.</translation>
    </message>
    <message>
        <source>An address is kept in a file, so it may hold no password and no parameters.</source>
        <translation>O endereço é guardado em um arquivo, por isso não pode conter senha nem parâmetros.</translation>
    </message>
    <message>
        <source>The key holds a line break or another control character.</source>
        <translation>A chave contém uma quebra de linha ou outro caractere de controle.</translation>
    </message>
    <message>
        <source>%1 A key can also be given in %2.</source>
        <translation>%1 A chave também pode ser informada em %2.</translation>
    </message>
    <message>
        <source>The model service at %1</source>
        <translation>O serviço de modelo em %1</translation>
    </message>
    <message>
        <source>the stored key</source>
        <translation>a chave guardada</translation>
    </message>
    <message>
        <source>OpenAI-compatible</source>
        <translation>Compatível com OpenAI</translation>
    </message>
    <message>
        <source>“%1” is not a service that Querent knows. It knows %2.</source>
        <translation>“%1” não é um serviço que o Querent conheça. Ele conhece %2.</translation>
    </message>
    <message>
        <source>The model file %1 does not exist.</source>
        <translation>O arquivo de modelo %1 não existe.</translation>
    </message>
    <message>
        <source>The model file %1 cannot be read: %2.</source>
        <translation>Não é possível ler o arquivo de modelo %1: %2.</translation>
    </message>
    <message>
        <source>%1 is not a model in the GGUF format.</source>
        <translation>%1 não é um modelo no formato GGUF.</translation>
    </message>
    <message>
        <source>The model file %1 is damaged.</source>
        <translation>O arquivo de modelo %1 está danificado.</translation>
    </message>
    <message>
        <source>The local model took too long to load.</source>
        <translation>O modelo local demorou demais para carregar.</translation>
    </message>
    <message>
        <source>The local model</source>
        <translation>O modelo local</translation>
    </message>
    <message>
        <source>llama.cpp&apos;s server, %1, could not be started. Install it, or set QUERENT_LLAMA_SERVER.</source>
        <translation>Não foi possível iniciar o servidor do llama.cpp, %1. Instale-o ou defina QUERENT_LLAMA_SERVER.</translation>
    </message>
    <message>
        <source>The local model could not be loaded. %1</source>
        <translation>Não foi possível carregar o modelo local. %1</translation>
    </message>
    <message>
        <source>%1 is not downloaded. Get it with “querent model pull %1”.</source>
        <translation>%1 não foi baixado. Obtenha-o com “querent model pull %1”.</translation>
    </message>
    <message>
        <source>The quickest; for any laptop</source>
        <translation>O mais rápido; para qualquer notebook</translation>
    </message>
    <message>
        <source>Can explore the data with tools; for 8 GB of memory</source>
        <translation>Explora os dados com ferramentas; para 8 GB de memória</translation>
    </message>
    <message>
        <source>For hard SQL; for 16 GB of memory and many cores</source>
        <translation>Para SQL difícil; para 16 GB de memória e muitos núcleos</translation>
    </message>
    <message>
        <source>“%1” is not a model that Querent offers. It offers %2.</source>
        <translation>“%1” não é um modelo que o Querent ofereça. Ele oferece %2.</translation>
    </message>
    <message>
        <source>No local model is downloaded yet. Get one with “querent model pull”.</source>
        <translation>Nenhum modelo local foi baixado ainda. Obtenha um com “querent model pull”.</translation>
    </message>
    <message>
        <source>“%1” is not a model that Querent can use. Give “none”, “local”, “local:FILE.gguf”, or a service and a model, as in “openai:ID”.</source>
        <translation>“%1” não é um modelo que o Querent possa usar. Informe “none”, “local”, “local:FILE.gguf” ou um serviço e um modelo, como em “openai:ID”.</translation>
    </message>
    <message>
        <source>Prose has one model of its own, and shares the fallbacks of SQL.</source>
        <translation>O texto tem um único modelo próprio e usa as mesmas alternativas do SQL.</translation>
    </message>
    <message>
        <source>Answered in %1 s.</source>
        <translation>Respondeu em %1 s.</translation>
    </message>
    <message>
        <source>The model settings are damaged or from a newer Querent. Mend or remove %1.</source>
        <translation>As configurações de modelo estão danificadas ou vêm de um Querent mais recente. Conserte ou remova %1.</translation>
    </message>
    <message>
        <source>The model settings could not be saved in %1: %2.</source>
        <translation>Não foi possível salvar as configurações de modelo em %1: %2.</translation>
    </message>
    <message>
        <source>The model refused to answer. %1</source>
        <translation>O modelo se recusou a responder. %1</translation>
    </message>
    <message>
        <source>%1 sent a malformed reply.</source>
        <translation>%1 enviou uma resposta malformada.</translation>
    </message>
    <message>
        <source>The model&apos;s reply was cut off at its length limit.</source>
        <translation>A resposta do modelo foi cortada no limite de tamanho.</translation>
    </message>
    <message>
        <source>The model&apos;s call of a tool is malformed.</source>
        <translation>A chamada de ferramenta feita pelo modelo está malformada.</translation>
    </message>
    <message>
        <source>The model&apos;s reply was empty.</source>
        <translation>A resposta do modelo veio vazia.</translation>
    </message>
    <message>
        <source>%1 refused access (HTTP %2). Check %3, and that it may use this model.</source>
        <translation>%1 negou o acesso (HTTP %2). Confira %3 e se ela tem permissão para usar este modelo.</translation>
    </message>
    <message>
        <source>The prompt is too long for the model. %1</source>
        <translation>O prompt é longo demais para o modelo. %1</translation>
    </message>
    <message>
        <source>%1 reported an error. %2</source>
        <translation>%1 informou um erro. %2</translation>
    </message>
    <message>
        <source>%1 reported an error (HTTP %2). %3</source>
        <translation>%1 informou um erro (HTTP %2). %3</translation>
    </message>
    <message>
        <source>%1 sent more than %2 MB.</source>
        <translation>%1 enviou mais de %2 MB.</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation>%1 não respondeu em %2 s.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>%1 está inacessível: %2.</translation>
    </message>
    <message>
        <source>%1 broke off its reply.</source>
        <translation>%1 interrompeu a resposta.</translation>
    </message>
    <message>
        <source>No data is open.</source>
        <translation>Não há dados abertos.</translation>
    </message>
    <message>
        <source>The view “%1” was left out. %2</source>
        <translation>A visão “%1” ficou de fora. %2</translation>
    </message>
    <message>
        <source>The glossary %1 cannot be read. %2</source>
        <translation>Não é possível ler o glossário %1. %2</translation>
    </message>
    <message>
        <source>The glossary&apos;s meaning for %1 was not understood, so it is not used. Word it with this data&apos;s columns and values, in a form such as “price times quantity” or “status is paid”.</source>
        <translation>O significado de %1 no glossário não foi entendido e não será usado. Escreva-o em inglês, com as colunas e os valores destes dados, em uma forma como “price times quantity” ou “status is paid”.</translation>
    </message>
    <message>
        <source>The sample cannot be written to %1: %2</source>
        <translation>Não é possível gravar o exemplo em %1: %2</translation>
    </message>
    <message>
        <source>not reworded</source>
        <translation>não reescrito</translation>
    </message>
    <message>
        <source>headline</source>
        <translation>frase de destaque</translation>
    </message>
    <message>
        <source>takeaways</source>
        <translation>conclusões</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tempo</translation>
    </message>
    <message>
        <source>detail</source>
        <translation>detalhe</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>colunas</translation>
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
        <translation>séries</translation>
    </message>
    <message>
        <source>notice</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>No rows meet the question&apos;s conditions, so there is no figure to give.</source>
        <translation>Nenhuma linha atende às condições da pergunta, então não há número a informar.</translation>
    </message>
    <message>
        <source>limits</source>
        <translation>limites</translation>
    </message>
    <message>
        <source>%1 rows, %2 s</source>
        <translation>%1 linhas, %2 s</translation>
    </message>
    <message>
        <source>%1, and more exist</source>
        <translation>%1, e há mais</translation>
    </message>
    <message>
        <source>title</source>
        <translation>título</translation>
    </message>
    <message>
        <source>points</source>
        <translation>pontos</translation>
    </message>
    <message>
        <source>caption</source>
        <translation>legenda</translation>
    </message>
    <message>
        <source>Works out values without reading a table.</source>
        <translation>Calcula valores sem ler nenhuma tabela.</translation>
    </message>
    <message>
        <source>Reads %1.</source>
        <translation>Lê %1.</translation>
    </message>
    <message>
        <source>The result was cut at the row limit of %1; more rows exist.</source>
        <translation>O resultado foi cortado no limite de %1 linhas; existem mais linhas.</translation>
    </message>
    <message>
        <source>explanation</source>
        <translation>explicação</translation>
    </message>
    <message>
        <source>notices</source>
        <translation>avisos</translation>
    </message>
    <message>
        <source>writer</source>
        <translation>autor</translation>
    </message>
    <message>
        <source>planner</source>
        <translation>planejador</translation>
    </message>
    <message>
        <source>read as</source>
        <translation>interpretação</translation>
    </message>
    <message>
        <source>verified answer</source>
        <translation>resposta verificada</translation>
    </message>
    <message>
        <source>user</source>
        <translation>usuário</translation>
    </message>
    <message>
        <source>question</source>
        <translation>pergunta</translation>
    </message>
    <message>
        <source>The model finds that this data cannot answer that. %1</source>
        <translation>O modelo concluiu que estes dados não respondem a isso. %1</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>plano</translation>
    </message>
    <message>
        <source>With the planner off and no model chosen, nothing can write SQL.</source>
        <translation>Com o planejador desativado e nenhum modelo escolhido, não há quem escreva o SQL.</translation>
    </message>
    <message>
        <source>planner declined</source>
        <translation>o planejador recusou</translation>
    </message>
    <message>
        <source>tables shown</source>
        <translation>tabelas mostradas</translation>
    </message>
    <message>
        <source>%1 of the model&apos;s %2 queries gave this result.</source>
        <translation>Este resultado saiu em %1 das %2 consultas do modelo.</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>mantida</translation>
    </message>
    <message>
        <source>the query that found nothing</source>
        <translation>a consulta que não encontrou nada</translation>
    </message>
    <message>
        <source>answer without SQL</source>
        <translation>resposta sem SQL</translation>
    </message>
    <message>
        <source>tables and columns</source>
        <translation>tabelas e colunas</translation>
    </message>
    <message>
        <source>stored values</source>
        <translation>valores armazenados</translation>
    </message>
    <message>
        <source>No %1 is spelled “%2”. Stored values include %3.</source>
        <translation>Nenhum valor de %1 está escrito como “%2”. Os valores armazenados incluem %3.</translation>
    </message>
    <message>
        <source>Its other queries gave other results.</source>
        <translation>As outras consultas deram outros resultados.</translation>
    </message>
    <message>
        <source>The model&apos;s SQL is not trusted. %1</source>
        <translation>O SQL do modelo não foi considerado confiável. %1</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>veredito</translation>
    </message>
    <message>
        <source>allowed: one statement that only reads</source>
        <translation>permitido: uma única instrução que só lê</translation>
    </message>
    <message>
        <source>tables</source>
        <translation>tabelas</translation>
    </message>
    <message>
        <source>mended</source>
        <translation>corrigido</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>interrompido</translation>
    </message>
    <message>
        <source>parse</source>
        <translation>analisar</translation>
    </message>
    <message>
        <source>unique nouns</source>
        <translation>nomes únicos</translation>
    </message>
    <message>
        <source>generate</source>
        <translation>gerar</translation>
    </message>
    <message>
        <source>validate</source>
        <translation>validar</translation>
    </message>
    <message>
        <source>execute</source>
        <translation>executar</translation>
    </message>
    <message>
        <source>choose chart</source>
        <translation>escolher gráfico</translation>
    </message>
    <message>
        <source>format results</source>
        <translation>formatar resultados</translation>
    </message>
    <message>
        <source>format chart data</source>
        <translation>formatar dados do gráfico</translation>
    </message>
    <message>
        <source>The data does not give the unit of %1, so it was taken to be %2.</source>
        <translation>Os dados não informam a unidade de %1, então foi presumido: %2.</translation>
    </message>
    <message>
        <source>%1 rate</source>
        <translation>taxa de %1</translation>
    </message>
    <message>
        <source>“How much” was read as %1.</source>
        <translation>“How much” foi interpretado como %1.</translation>
    </message>
    <message>
        <source>“%1” could be about more than one column. Name the one that you mean.</source>
        <translation>“%1” pode se referir a mais de uma coluna. Indique a que você quer.</translation>
    </message>
    <message>
        <source>“%1” could mean more than one thing here. Which is it?</source>
        <translation>“%1” pode significar mais de uma coisa aqui. Qual delas?</translation>
    </message>
    <message>
        <source>“%1” was read as “%2”.</source>
        <translation>“%1” foi interpretado como “%2”.</translation>
    </message>
    <message>
        <source>Querent is not sure that it has understood. Check its reading, or ask more simply.</source>
        <translation>O Querent não tem certeza de que entendeu. Confira a interpretação ou pergunte de forma mais simples.</translation>
    </message>
    <message>
        <source>amount</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>fiscal year</source>
        <translation>ano fiscal</translation>
    </message>
    <message>
        <source>A fiscal year is named for the calendar year in which it ends.</source>
        <translation>O ano fiscal leva o nome do ano civil em que termina.</translation>
    </message>
    <message>
        <source>The glossary sets no fiscal year, so it is the calendar year.</source>
        <translation>O glossário não define um ano fiscal, então vale o ano civil.</translation>
    </message>
    <message>
        <source>“%1” was taken to mean %2.</source>
        <translation>“%1” foi entendido como %2.</translation>
    </message>
    <message>
        <source>decade</source>
        <translation>década</translation>
    </message>
    <message>
        <source>latest %1</source>
        <translation>%1 mais recente</translation>
    </message>
    <message>
        <source>The latest %1 is taken for each of the %2, by %3.</source>
        <translation>Para cada item de %2, usa-se o valor mais recente de %1, segundo %3.</translation>
    </message>
    <message>
        <source>“%1” was read as %2.</source>
        <translation>“%1” foi interpretado como %2.</translation>
    </message>
    <message>
        <source>“%1” was set aside, as it names nothing in the data.</source>
        <translation>“%1” foi desconsiderado, pois não corresponde a nada nos dados.</translation>
    </message>
    <message>
        <source>That question is too long. Ask one thing at a time, in at most %1 words and signs.</source>
        <translation>A pergunta é longa demais. Pergunte uma coisa por vez, com no máximo %1 palavras e sinais.</translation>
    </message>
    <message>
        <source>The question is empty. Ask something about the data, or “what can I ask?”</source>
        <translation>A pergunta está vazia. Pergunte algo sobre os dados, ou “what can I ask?”</translation>
    </message>
    <message>
        <source>These tables can be linked in more than one way. Which is meant?</source>
        <translation>Estas tabelas podem ser ligadas de mais de uma forma. Qual você quer?</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Nothing links %1. A join can be added in the glossary.</source>
        <translation>Nada liga %1. É possível adicionar uma junção no glossário.</translation>
    </message>
    <message>
        <source>Some %1 belong to several of these groups, and count in full towards each.</source>
        <translation>Há %1 que pertencem a vários destes grupos e contam integralmente em cada um.</translation>
    </message>
    <message>
        <source>That seems to go on from a question that Querent did not work out itself. Ask it in full.</source>
        <translation>Isso parece continuar uma pergunta que o Querent não resolveu sozinho. Faça a pergunta completa.</translation>
    </message>
    <message>
        <source>This data has the tables %1.</source>
        <translation>Estes dados têm as tabelas %1.</translation>
    </message>
    <message>
        <source>%1 has the columns %2.</source>
        <translation>%1 tem as colunas %2.</translation>
    </message>
    <message>
        <source>Querent only reads data, and never changes it.</source>
        <translation>O Querent só lê os dados e nunca os altera.</translation>
    </message>
    <message>
        <source>Querent reports what the data holds. It makes no forecasts and gives no advice.</source>
        <translation>O Querent informa o que há nos dados. Ele não faz previsões nem dá conselhos.</translation>
    </message>
    <message>
        <source>That does not seem to be about this data.</source>
        <translation>Isso não parece ser sobre estes dados.</translation>
    </message>
    <message>
        <source>%1 is not in this data. Values of %2 include %3.</source>
        <translation>%1 não consta nestes dados. Os valores de %2 incluem %3.</translation>
    </message>
    <message>
        <source>Nothing in this data matches %1.</source>
        <translation>Nada nestes dados corresponde a %1.</translation>
    </message>
    <message>
        <source>The question does not name anything in this data.</source>
        <translation>A pergunta não cita nada que exista nestes dados.</translation>
    </message>
    <message>
        <source>Querent cannot work out “%1” as it is used here. Ask in another way, or write the SQL.</source>
        <translation>O Querent não consegue interpretar “%1” neste uso. Pergunte de outra forma ou escreva o SQL.</translation>
    </message>
    <message>
        <source>Querent found %1 in the data, but not what to do with them. Try asking for one figure, with what to group or filter it by.</source>
        <translation>O Querent encontrou %1 nos dados, mas não entendeu o que fazer com isso. Tente pedir um único número, dizendo como agrupá-lo ou filtrá-lo.</translation>
    </message>
    <message>
        <source>This data has no dates to go by.</source>
        <translation>Estes dados não têm datas em que se basear.</translation>
    </message>
    <message>
        <source>A running total needs a figure that adds up, and %1 does not.</source>
        <translation>Um total acumulado precisa de uma medida que possa ser somada, e não é o caso de %1.</translation>
    </message>
    <message>
        <source>The moving average covers %1 periods, leaving out any with no data.</source>
        <translation>A média móvel abrange %1 períodos, sem contar os que não têm dados.</translation>
    </message>
    <message>
        <source>change</source>
        <translation>variação</translation>
    </message>
    <message>
        <source>percent change</source>
        <translation>variação percentual</translation>
    </message>
    <message>
        <source>A change can be split by category only for a figure that adds up, and %1 does not.</source>
        <translation>Só é possível dividir por categoria a variação de uma medida que possa ser somada, e não é o caso de %1.</translation>
    </message>
    <message>
        <source>This data has no categories to split the change by.</source>
        <translation>Estes dados não têm categorias para dividir a variação.</translation>
    </message>
    <message>
        <source>There is no data %1 to compare with.</source>
        <translation>Não há dados %1 para comparar.</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>diferença</translation>
    </message>
    <message>
        <source>This compares the figure %1 with that %2.</source>
        <translation>Aqui se compara o valor %1 com o valor %2.</translation>
    </message>
    <message>
        <source>Its values include %1.</source>
        <translation>Os valores incluem %1.</translation>
    </message>
    <message>
        <source>Its values are %1.</source>
        <translation>Os valores são %1.</translation>
    </message>
    <message>
        <source>%1 has no “%2”.</source>
        <translation>%1 não tem “%2”.</translation>
    </message>
    <message>
        <source>%1 %2 are called “%3”, and all of them are included.</source>
        <translation>Há %1 %2 com o nome “%3”, e todas as ocorrências foram incluídas.</translation>
    </message>
    <message>
        <source>Some %1 may have none at all. Should they count?</source>
        <translation>Pode haver %1 sem nenhuma ocorrência. Devem contar?</translation>
    </message>
    <message>
        <source>Include %1 with none</source>
        <translation>Incluir %1 sem ocorrências</translation>
    </message>
    <message>
        <source>Only %1 with at least one</source>
        <translation>Somente %1 com ao menos uma ocorrência</translation>
    </message>
    <message>
        <source>The condition is on the %1 for each %2.</source>
        <translation>A condição se aplica a %1 por %2.</translation>
    </message>
    <message>
        <source>The %1 is that of all the data, without the other conditions.</source>
        <translation>O valor de %1 é o de todos os dados, sem as outras condições.</translation>
    </message>
    <message>
        <source>%1, weighted by %2</source>
        <translation>%1, com ponderação por %2</translation>
    </message>
    <message>
        <source>Dates go by %1.</source>
        <translation>As datas se baseiam em %1.</translation>
    </message>
    <message>
        <source>This data has no times of day.</source>
        <translation>Estes dados não têm horários.</translation>
    </message>
    <message>
        <source>The latest period in the data is %1.</source>
        <translation>O período mais recente nos dados é %1.</translation>
    </message>
    <message>
        <source>%1 goes no finer than the %2.</source>
        <translation>O menor nível de detalhe de %1 é: %2.</translation>
    </message>
    <message>
        <source>There is no data for %1: %2 covers %3.</source>
        <translation>Não há dados para %1: %2 abrange %3.</translation>
    </message>
    <message>
        <source>No year was given, so every year in the data is included.</source>
        <translation>Nenhum ano foi informado, então todos os anos dos dados foram incluídos.</translation>
    </message>
    <message>
        <source>The ranking is by %1.</source>
        <translation>O ranking é por %1.</translation>
    </message>
    <message>
        <source>No number was given, so up to %1 are shown.</source>
        <translation>Nenhum número foi informado, então são mostrados até %1 itens.</translation>
    </message>
    <message>
        <source>Adding up %1 would mean little, so this is its average.</source>
        <translation>Somar %1 faria pouco sentido, então esta é a média.</translation>
    </message>
    <message>
        <source>The total is of %1.</source>
        <translation>O total é de %1.</translation>
    </message>
    <message>
        <source>at the latest %1</source>
        <translation>em %1 mais recente</translation>
    </message>
    <message>
        <source>Adding up %1 across time would count it again and again, so this is for the latest %2.</source>
        <translation>Somar %1 ao longo do tempo repetiria a contagem, então vale o valor mais recente de %2.</translation>
    </message>
    <message>
        <source>Adding up %1 across time would count it again and again, so each period shows its latest %2.</source>
        <translation>Somar %1 ao longo do tempo repetiria a contagem, então em cada período vale o valor mais recente de %2.</translation>
    </message>
    <message>
        <source>This covers only the time for which there is a %1.</source>
        <translation>Isto abrange só o período em que há %1.</translation>
    </message>
    <message>
        <source>%1 is a rate or an average, so its total would mean nothing. Ask for its average instead.</source>
        <translation>%1 é uma taxa ou média, então o total não teria sentido. Peça a média (“average”).</translation>
    </message>
    <message>
        <source>What was counted is %1.</source>
        <translation>A contagem é de %1.</translation>
    </message>
    <message>
        <source>column of %1</source>
        <translation>coluna de %1</translation>
    </message>
    <message>
        <source>day</source>
        <translation>dia</translation>
    </message>
    <message>
        <source>week</source>
        <translation>semana</translation>
    </message>
    <message>
        <source>month</source>
        <translation>mês</translation>
    </message>
    <message>
        <source>quarter</source>
        <translation>trimestre</translation>
    </message>
    <message>
        <source>year</source>
        <translation>ano</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>hora</translation>
    </message>
    <message>
        <source>day of the week</source>
        <translation>dia da semana</translation>
    </message>
    <message>
        <source>day of the month</source>
        <translation>dia do mês</translation>
    </message>
    <message>
        <source>month of the year</source>
        <translation>mês do ano</translation>
    </message>
    <message>
        <source>quarter of the year</source>
        <translation>trimestre do ano</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 mais %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 menos %2</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 vezes %2</translation>
    </message>
    <message>
        <source>%1 divided by %2</source>
        <translation>%1 dividido por %2</translation>
    </message>
    <message>
        <source>correlation of %1 and %2</source>
        <translation>correlação entre %1 e %2</translation>
    </message>
    <message>
        <source>share of %1</source>
        <translation>participação de %1</translation>
    </message>
    <message>
        <source>the average %1</source>
        <translation>média de %1</translation>
    </message>
    <message>
        <source>running %1</source>
        <translation>acumulado de %1</translation>
    </message>
    <message>
        <source>moving average of %1</source>
        <translation>média móvel de %1</translation>
    </message>
    <message>
        <source>previous %1</source>
        <translation>%1 anterior</translation>
    </message>
    <message>
        <source>%1 a year earlier</source>
        <translation>%1 um ano antes</translation>
    </message>
    <message>
        <source>rank by %1</source>
        <translation>posição por %1</translation>
    </message>
    <message>
        <source>%1 is over %2</source>
        <translation>%1 é maior que %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 é no mínimo %2</translation>
    </message>
    <message>
        <source>%1 is under %2</source>
        <translation>%1 é menor que %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 é no máximo %2</translation>
    </message>
    <message>
        <source>%1 contains “%2”</source>
        <translation>%1 contém “%2”</translation>
    </message>
    <message>
        <source>%1 starts with “%2”</source>
        <translation>%1 começa com “%2”</translation>
    </message>
    <message>
        <source>%1 ends with “%2”</source>
        <translation>%1 termina com “%2”</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>percentile %1 of %2</source>
        <translation>percentil %1 de %2</translation>
    </message>
    <message>
        <source>earliest %1</source>
        <translation>primeiro valor de %1</translation>
    </message>
    <message>
        <source>%1 per %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>share of %1 %2</source>
        <translation>participação de %1 %2</translation>
    </message>
    <message>
        <source>from %1 on</source>
        <translation>a partir de %1</translation>
    </message>
    <message>
        <source>up to and including %1</source>
        <translation>até %1, inclusive</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>among the top by %1</source>
        <translation>entre os maiores por %1</translation>
    </message>
    <message>
        <source>among the bottom by %1</source>
        <translation>entre os menores por %1</translation>
    </message>
    <message>
        <source>with no %1</source>
        <translation>sem %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>com %1</translation>
    </message>
    <message>
        <source>for %1 %2</source>
        <translation>para %1 %2</translation>
    </message>
    <message>
        <source>where %1 is not %2</source>
        <translation>onde %1 não é %2</translation>
    </message>
    <message>
        <source>where %1 is %2</source>
        <translation>onde %1 é %2</translation>
    </message>
    <message>
        <source>time of day</source>
        <translation>horário</translation>
    </message>
    <message>
        <source>days from %1 to %2</source>
        <translation>dias de %1 a %2</translation>
    </message>
    <message>
        <source>rank</source>
        <translation>posição</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 for the same %2</source>
        <translation>%1 para o mesmo valor de %2</translation>
    </message>
    <message>
        <source>date</source>
        <translation>data</translation>
    </message>
    <message>
        <source>%1 other than “%2”</source>
        <translation>%1 diferente de “%2”</translation>
    </message>
    <message>
        <source>where %1 is given</source>
        <translation>onde %1 está presente</translation>
    </message>
    <message>
        <source>where %1 is missing</source>
        <translation>onde %1 está ausente</translation>
    </message>
    <message>
        <source>except %1</source>
        <translation>exceto %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>não %1</translation>
    </message>
    <message>
        <source>by %1, highest first</source>
        <translation>por %1, do maior para o menor</translation>
    </message>
    <message>
        <source>by %1, lowest first</source>
        <translation>por %1, do menor para o maior</translation>
    </message>
    <message>
        <source>number %1 from the top by %2</source>
        <translation>%1º maior por %2</translation>
    </message>
    <message>
        <source>number %1 from the bottom by %2</source>
        <translation>%1º menor por %2</translation>
    </message>
    <message>
        <source>top %1 by %2</source>
        <translation>top %1 por %2</translation>
    </message>
    <message>
        <source>bottom %1 by %2</source>
        <translation>%1 do fim do ranking por %2</translation>
    </message>
    <message>
        <source>%1 within each group</source>
        <translation>%1 em cada grupo</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>Works out the %1</source>
        <translation>Calcula %1</translation>
    </message>
    <message>
        <source>Lists the %1</source>
        <translation>Lista %1</translation>
    </message>
    <message>
        <source>%1 for each %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>%1, split by whichever category concentrates the change most</source>
        <translation>%1, dividindo pela categoria que mais concentra a variação</translation>
    </message>
    <message>
        <source>%1, and keeps the %2</source>
        <translation>%1, e mantém: %2</translation>
    </message>
    <message>
        <source>%1, sorted %2</source>
        <translation>%1, ordenando %2</translation>
    </message>
    <message>
        <source>%1 to %2 by %3</source>
        <translation>%1 a %2 por %3</translation>
    </message>
    <message>
        <source>%1. It links %2.</source>
        <translation>%1. Liga %2.</translation>
    </message>
    <message>
        <source>group</source>
        <translation>grupo</translation>
    </message>
    <message>
        <source>DuckDB gave no reason.</source>
        <translation>O DuckDB não informou o motivo.</translation>
    </message>
    <message>
        <source>The SQL is nested too deeply, or holds a number that is out of range.</source>
        <translation>O SQL tem níveis demais de aninhamento ou contém um número fora do intervalo.</translation>
    </message>
    <message>
        <source>The SQL must not read or set variables.</source>
        <translation>O SQL não pode ler nem definir variáveis.</translation>
    </message>
    <message>
        <source>“%1” is out of place</source>
        <translation>“%1” está fora do lugar</translation>
    </message>
    <message>
        <source>%1 holds bytes, which never equal text. Write UNHEX(%2).</source>
        <translation>%1 contém bytes, que nunca são iguais a um texto. Escreva UNHEX(%2).</translation>
    </message>
    <message>
        <source>The SQL holds a comment that the server would act on.</source>
        <translation>O SQL contém um comentário que o servidor executaria.</translation>
    </message>
    <message>
        <source>The server does not offer TLS.</source>
        <translation>O servidor não oferece TLS.</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>ele termina antes do esperado</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>ele tem níveis demais de aninhamento</translation>
    </message>
    <message>
        <source>The connection to the server was lost: %1</source>
        <translation>A conexão com o servidor foi perdida: %1</translation>
    </message>
    <message>
        <source>Qt&apos;s PostgreSQL driver is not installed.</source>
        <translation>O driver PostgreSQL do Qt não está instalado.</translation>
    </message>
    <message>
        <source>The query was stopped at its time limit of %1 s.</source>
        <translation>A consulta foi interrompida no tempo limite de %1 s.</translation>
    </message>
    <message>
        <source>sslmode must be disable, prefer, require or verify-full.</source>
        <translation>sslmode deve ser disable, prefer, require ou verify-full.</translation>
    </message>
    <message>
        <source>The URL has an unknown option. Those known are sslmode, sslrootcert, schema, tables, glossary, user, password, host and port.</source>
        <translation>A URL tem uma opção desconhecida. As conhecidas são sslmode, sslrootcert, schema, tables, glossary, user, password, host e port.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>A server&apos;s URL must start with postgresql://, mysql:// or trino://.</source>
        <translation>A URL de um servidor deve começar com postgresql://, mysql:// ou trino://.</translation>
    </message>
    <message>
        <source>The URL cannot be read. Its form is %1://user@host:port/database.</source>
        <translation>Não é possível ler a URL. O formato é %1://usuario@host:porta/banco.</translation>
    </message>
    <message>
        <source>Querent only reads: the SQL must not lock rows.</source>
        <translation>O Querent só lê: o SQL não pode bloquear linhas.</translation>
    </message>
    <message>
        <source>%1 is not among the tables chosen for this connection.</source>
        <translation>%1 não está entre as tabelas escolhidas para esta conexão.</translation>
    </message>
    <message>
        <source>%1 is in another schema. Write %2.%3.</source>
        <translation>%1 está em outro esquema. Escreva %2.%3.</translation>
    </message>
    <message>
        <source>The function %1 may change something on the server, so it is not allowed.</source>
        <translation>A função %1 pode alterar algo no servidor, por isso não é permitida.</translation>
    </message>
    <message>
        <source>Querent cannot connect to %1: %2</source>
        <translation>O Querent não consegue se conectar a %1: %2</translation>
    </message>
    <message>
        <source>%1 holds no tables that this user may read.</source>
        <translation>%1 não contém tabelas que este usuário possa ler.</translation>
    </message>
    <message>
        <source>%1 holds none of the tables that were chosen.</source>
        <translation>%1 não contém nenhuma das tabelas escolhidas.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>Não é possível abrir %1: %2.</translation>
    </message>
    <message>
        <source>%1 is locked by another program that is writing to it.</source>
        <translation>%1 está bloqueado por outro programa que está gravando nele.</translation>
    </message>
    <message>
        <source>%1 is not a SQLite database, or it is encrypted.</source>
        <translation>%1 não é um banco de dados SQLite ou está criptografado.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 está danificado: %2.</translation>
    </message>
    <message>
        <source>%1 holds an unfinished write. Open it once in the program that made it.</source>
        <translation>%1 contém uma gravação inacabada. Abra-o uma vez no programa que o criou.</translation>
    </message>
    <message>
        <source>There is no SQL statement to run.</source>
        <translation>Não há instrução SQL para executar.</translation>
    </message>
    <message>
        <source>“%1” was left out, because SQLite cannot read it: %2.</source>
        <translation>“%1” ficou de fora, porque o SQLite não consegue fazer a leitura: %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Não existe o arquivo %1.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vazio.</translation>
    </message>
    <message>
        <source>You have no permission to read %1.</source>
        <translation>Você não tem permissão para ler %1.</translation>
    </message>
    <message>
        <source>%1 holds no tables.</source>
        <translation>%1 não contém tabelas.</translation>
    </message>
    <message>
        <source>Trino at %1 refused the user or the password.</source>
        <translation>O Trino em %1 recusou o usuário ou a senha.</translation>
    </message>
    <message>
        <source>Trino at %1:%2 gave no usable answer: %3.</source>
        <translation>O Trino em %1:%2 não deu uma resposta utilizável: %3.</translation>
    </message>
    <message>
        <source>it does not speak Trino&apos;s protocol</source>
        <translation>ele não usa o protocolo do Trino</translation>
    </message>
    <message>
        <source>The URL must name a host and a catalog: trino://user@host:8080/catalog/schema.</source>
        <translation>A URL deve indicar um host e um catálogo: trino://usuario@host:8080/catalogo/esquema.</translation>
    </message>
    <message>
        <source>Trino takes a password only over TLS.</source>
        <translation>O Trino só aceita senha por TLS.</translation>
    </message>
    <message>
        <source>A name in the URL holds a line break.</source>
        <translation>Um nome na URL contém uma quebra de linha.</translation>
    </message>
    <message>
        <source>There is already a table called “%1”.</source>
        <translation>Já existe uma tabela chamada “%1”.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Você quis dizer %1?</translation>
    </message>
    <message>
        <source>Some that exist: %1.</source>
        <translation>Algumas que existem: %1.</translation>
    </message>
    <message>
        <source>Those that exist: %1.</source>
        <translation>As que existem: %1.</translation>
    </message>
    <message>
        <source>The SQL is longer than %L1 characters.</source>
        <translation>O SQL tem mais de %L1 caracteres.</translation>
    </message>
    <message>
        <source>The SQL holds a NUL character.</source>
        <translation>O SQL contém um caractere NUL.</translation>
    </message>
    <message>
        <source>The SQL cannot be read: %1.</source>
        <translation>Não é possível ler o SQL: %1.</translation>
    </message>
    <message>
        <source>The SQL holds a placeholder; write the value in its place.</source>
        <translation>O SQL contém um marcador de parâmetro; escreva o valor no lugar dele.</translation>
    </message>
    <message>
        <source>Only one statement can be run at a time.</source>
        <translation>Só é possível executar uma instrução por vez.</translation>
    </message>
    <message>
        <source>Querent only reads: the SQL must be a single SELECT statement.</source>
        <translation>O Querent só lê: o SQL deve ser uma única instrução SELECT.</translation>
    </message>
    <message>
        <source>%1 reaches outside the open data, which is not allowed.</source>
        <translation>%1 acessa algo fora dos dados abertos, o que não é permitido.</translation>
    </message>
    <message>
        <source>There is no table %1.</source>
        <translation>Não existe a tabela %1.</translation>
    </message>
    <message>
        <source>There is no column %1.</source>
        <translation>Não existe a coluna %1.</translation>
    </message>
    <message>
        <source>A collector&apos;s URL cannot hold a login or a query. Keys go in OTEL_EXPORTER_OTLP_HEADERS and OPIK_API_KEY.</source>
        <translation>A URL de um coletor não pode conter login nem parâmetros. As chaves vão em OTEL_EXPORTER_OTLP_HEADERS e OPIK_API_KEY.</translation>
    </message>
    <message>
        <source>A collector&apos;s URL starts with http:// or https:// and names a host.</source>
        <translation>A URL de um coletor começa com http:// ou https:// e indica um host.</translation>
    </message>
    <message>
        <source>Opik needs a project, and names of one line.</source>
        <translation>O Opik precisa de um projeto e de nomes de uma só linha.</translation>
    </message>
    <message>
        <source>Another process is sending the traces, or the workspace is read-only.</source>
        <translation>Outro processo está enviando os rastros, ou o espaço de trabalho é somente leitura.</translation>
    </message>
    <message>
        <source>That conversation is about other data: %1.</source>
        <translation>Essa conversa é sobre outros dados: %1.</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer Querent, and was left as it is.</source>
        <translation>“%1” vem de um Querent mais recente e ficou como estava.</translation>
    </message>
    <message>
        <source>Nothing is saved as “%1”.</source>
        <translation>Não há nada salvo como “%1”.</translation>
    </message>
    <message>
        <source>%1 did not answer. %2</source>
        <translation>%1 não respondeu. %2</translation>
    </message>
    <message>
        <source>%1 answered with status %2.</source>
        <translation>%1 respondeu com o status %2.</translation>
    </message>
    <message>
        <source>The SQL does not run. %1</source>
        <translation>O SQL não executa. %1</translation>
    </message>
    <message>
        <source>This answer is marked as wrong. Give corrected SQL first.</source>
        <translation>Esta resposta está marcada como errada. Informe primeiro o SQL corrigido.</translation>
    </message>
    <message>
        <source>No SQL answered this question. Give corrected SQL first.</source>
        <translation>Nenhum SQL respondeu a esta pergunta. Informe primeiro o SQL corrigido.</translation>
    </message>
    <message>
        <source>SQL from a review file may lack its values. Give corrected SQL first.</source>
        <translation>O SQL de um arquivo de revisão pode estar sem os valores. Informe primeiro o SQL corrigido.</translation>
    </message>
    <message>
        <source>A note or corrected SQL can hold at most %L1 characters.</source>
        <translation>Uma nota ou um SQL corrigido pode ter no máximo %L1 caracteres.</translation>
    </message>
    <message>
        <source>This answer has no feedback.</source>
        <translation>Esta resposta não tem feedback.</translation>
    </message>
    <message>
        <source>Only the answer to a question can be verified.</source>
        <translation>Só a resposta a uma pergunta pode ser verificada.</translation>
    </message>
    <message>
        <source>This answer is not verified.</source>
        <translation>Esta resposta não está verificada.</translation>
    </message>
    <message>
        <source>Its folder is missing or read-only, or another program is writing it.</source>
        <translation>A pasta não existe ou é somente leitura, ou outro programa está gravando o arquivo.</translation>
    </message>
    <message>
        <source>Its line %1 is not a golden case.</source>
        <translation>A linha %1 não é um caso de referência.</translation>
    </message>
    <message>
        <source>Only the answer to a question can become a golden case.</source>
        <translation>Só a resposta a uma pergunta pode virar um caso de referência.</translation>
    </message>
    <message>
        <source>The case cannot be added to %1. %2</source>
        <translation>Não é possível adicionar o caso a %1. %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 e mais %2</translation>
    </message>
    <message>
        <source>%1 is not a review file.</source>
        <translation>%1 não é um arquivo de revisão.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Querent.</source>
        <translation>%1 foi gravado por um Querent mais recente.</translation>
    </message>
    <message>
        <source>It lacks a proper id, source or time.</source>
        <translation>Falta um id, uma fonte ou um horário válido.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Não é possível ler %1: %2.</translation>
    </message>
    <message>
        <source>%1 is not a review file, so it was not replaced.</source>
        <translation>%1 não é um arquivo de revisão, por isso não foi substituído.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Não é possível gravar %1: %2.</translation>
    </message>
    <message>
        <source>Traces added: %L1. Given newer feedback: %L2.</source>
        <translation>Rastros adicionados: %L1. Com feedback atualizado: %L2.</translation>
    </message>
    <message>
        <source>A saved query needs a name and some SQL.</source>
        <translation>Uma consulta salva precisa de um nome e de SQL.</translation>
    </message>
    <message>
        <source>The workspace %1 cannot be used: %2.</source>
        <translation>Não é possível usar o espaço de trabalho %1: %2.</translation>
    </message>
    <message>
        <source>The workspace %1 belongs to a newer Querent, and was left as it is.</source>
        <translation>O espaço de trabalho %1 pertence a um Querent mais recente e ficou como estava.</translation>
    </message>
    <message>
        <source>It is not a trace (%1).</source>
        <translation>Não é um rastro (%1).</translation>
    </message>
    <message>
        <source>This trace came in a review file, and its data is not on this computer.</source>
        <translation>Este rastro veio em um arquivo de revisão, e os dados dele não estão neste computador.</translation>
    </message>
    <message>
        <source>There is no trace “%1”.</source>
        <translation>Não existe o rastro “%1”.</translation>
    </message>
    <message>
        <source>Several traces start with “%1”. Give more of the id.</source>
        <translation>Vários rastros começam com “%1”. Informe mais caracteres do id.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <translation>%1 de entrada, %2 de saída</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>follows</source>
        <translation>continuação de</translation>
    </message>
    <message>
        <source>status</source>
        <translation>status</translation>
    </message>
    <message>
        <source>reply</source>
        <translation>resposta</translation>
    </message>
    <message>
        <source>meaning</source>
        <translation>significado</translation>
    </message>
    <message>
        <source>rating</source>
        <translation>avaliação</translation>
    </message>
    <message>
        <source>note</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>correction</source>
        <translation>correção</translation>
    </message>
    <message>
        <source>given by</source>
        <translation>dado por</translation>
    </message>
    <message>
        <source>verified by</source>
        <translation>verificada por</translation>
    </message>
    <message>
        <source>verified SQL</source>
        <translation>SQL verificado</translation>
    </message>
    <message>
        <source>the studio</source>
        <translation>o estúdio</translation>
    </message>
    <message>
        <source>the command line</source>
        <translation>a linha de comando</translation>
    </message>
    <message>
        <source>an evaluation</source>
        <translation>uma avaliação</translation>
    </message>
    <message>
        <source>Circumstances</source>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>asked by</source>
        <translation>perguntado por</translation>
    </message>
    <message>
        <source>through</source>
        <translation>canal</translation>
    </message>
    <message>
        <source>source</source>
        <translation>fonte</translation>
    </message>
    <message>
        <source>%1, from a review file</source>
        <translation>%1, de um arquivo de revisão</translation>
    </message>
    <message>
        <source>state of the source</source>
        <translation>estado da fonte</translation>
    </message>
    <message>
        <source>glossary version</source>
        <translation>versão do glossário</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modelo</translation>
    </message>
    <message>
        <source>tables retrieved</source>
        <translation>tabelas recuperadas</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>tokens</translation>
    </message>
    <message>
        <source>program version</source>
        <translation>versão do programa</translation>
    </message>
    <message>
        <source>Call to %1</source>
        <translation>Chamada a %1</translation>
    </message>
    <message>
        <source>sent as %1</source>
        <translation>enviado como %1</translation>
    </message>
    <message>
        <source>failure</source>
        <translation>falha</translation>
    </message>
    <message>
        <source>Tool %1</source>
        <translation>Ferramenta %1</translation>
    </message>
    <message>
        <source>arguments</source>
        <translation>argumentos</translation>
    </message>
    <message>
        <source>result</source>
        <translation>resultado</translation>
    </message>
    <message>
        <source>first rows</source>
        <translation>primeiras linhas</translation>
    </message>
    <message>
        <source>path</source>
        <translation>caminho</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>respondida</translation>
    </message>
    <message>
        <source>needs a choice</source>
        <translation>requer escolha</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>recusada</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falhou</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>verificada</translation>
    </message>
    <message>
        <source>thumbs up</source>
        <translation>avaliação positiva</translation>
    </message>
    <message>
        <source>thumbs down</source>
        <translation>avaliação negativa</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Primeiras linhas</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>ran</source>
        <translation>executada</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>inválida</translation>
    </message>
    <message>
        <source>doubted</source>
        <translation>duvidosa</translation>
    </message>
    <message>
        <source>no rows</source>
        <translation>sem linhas</translation>
    </message>
    <message>
        <source>Attempt %1: %2</source>
        <translation>Tentativa %1: %2</translation>
    </message>
    <message>
        <source>what changed</source>
        <translation>o que mudou</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>problema</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Sem alteração</translation>
    </message>
    <message>
        <source>The days to keep traces must be from 0 to %L1.</source>
        <translation>Os dias de retenção dos rastros devem ser de 0 a %L1.</translation>
    </message>
    <message>
        <source>The column %1 is gone.</source>
        <translation>A coluna %1 não existe mais.</translation>
    </message>
    <message>
        <source>The column %1 now holds another kind of value.</source>
        <translation>A coluna %1 agora contém outro tipo de valor.</translation>
    </message>
    <message>
        <source>The glossary&apos;s meaning of “%1” has changed.</source>
        <translation>O significado de “%1” no glossário mudou.</translation>
    </message>
    <message>
        <source>The verified answer to this question is out of date, and was not used. %1</source>
        <translation>A resposta verificada para esta pergunta está desatualizada e não foi usada. %1</translation>
    </message>
    <message>
        <source>This answer is not in your history. %1</source>
        <translation>Esta resposta não está no seu histórico. %1</translation>
    </message>
    <message>
        <source>The condition on “%1” is the wrong way round.</source>
        <translation>A condição sobre “%1” está invertida.</translation>
    </message>
    <message>
        <source>The comparison with %1 is not the one that the question gives.</source>
        <translation>A comparação com %1 não é a que a pergunta indica.</translation>
    </message>
    <message>
        <source>%1 is tested for a value that the question does not give.</source>
        <translation>Há um teste de %1 com um valor que a pergunta não indica.</translation>
    </message>
    <message>
        <source>It is “%1”.</source>
        <translation>O valor é “%1”.</translation>
    </message>
    <message>
        <source>An OR lets in rows that the question&apos;s condition keeps out.</source>
        <translation>Um OR deixa entrar linhas que a condição da pergunta exclui.</translation>
    </message>
    <message>
        <source>%1 is matched with %2, which is not a known join.</source>
        <translation>A ligação de %1 com %2 não é uma junção conhecida.</translation>
    </message>
    <message>
        <source>A NATURAL JOIN hides its condition; it needs an ON.</source>
        <translation>Um NATURAL JOIN esconde a condição; é preciso um ON.</translation>
    </message>
    <message>
        <source>Nothing joins %1 to %2, so every row meets every other.</source>
        <translation>Nada liga %1 a %2, então cada linha se combina com todas as outras.</translation>
    </message>
    <message>
        <source>The question&apos;s condition “%1” is left out.</source>
        <translation>A condição “%1” da pergunta ficou de fora.</translation>
    </message>
    <message>
        <source>The question names “%1”, which is not read.</source>
        <translation>A pergunta cita “%1”, que o SQL não lê.</translation>
    </message>
    <message>
        <source>%1 is tested for a value that it never holds.</source>
        <translation>Há um teste de %1 com um valor que nunca ocorre nessa coluna.</translation>
    </message>
    <message>
        <source>No %1 is spelled “%2”.</source>
        <translation>Nenhum valor de %1 está escrito como “%2”.</translation>
    </message>
    <message>
        <source>Stored values include %1.</source>
        <translation>Os valores armazenados incluem %1.</translation>
    </message>
    <message>
        <source>The question&apos;s words for it occur in %1.</source>
        <translation>As palavras usadas na pergunta ocorrem em %1.</translation>
    </message>
    <message>
        <source>%1 holds numbers, but is compared with a text.</source>
        <translation>%1 contém números, mas a comparação é com um texto.</translation>
    </message>
    <message>
        <source>The question asks for “%1”, which is not worked out.</source>
        <translation>A pergunta pede “%1”, que o SQL não calcula.</translation>
    </message>
    <message>
        <source>The question asks for “%1”, but the other end is taken.</source>
        <translation>A pergunta pede “%1”, mas o SQL usa o extremo oposto.</translation>
    </message>
    <message>
        <source>The question asks for a figure for each “%1”, but nothing is grouped.</source>
        <translation>A pergunta pede um número para cada “%1”, mas nada é agrupado.</translation>
    </message>
    <message>
        <source>a subquery</source>
        <translation>uma subconsulta</translation>
    </message>
    <message>
        <source>a subquery&apos;s figure</source>
        <translation>valor de uma subconsulta</translation>
    </message>
    <message>
        <source>%1(DISTINCT …) drops rows that happen to have the same %2.</source>
        <translation>%1(DISTINCT …) descarta linhas que por acaso têm o mesmo valor de %2.</translation>
    </message>
    <message>
        <source>The join to %1 repeats rows, so %2() takes in some of %3 several times. Aggregate before joining, or filter with IN or EXISTS.</source>
        <translation>A junção com %1 repete linhas, então %2() considera parte de %3 várias vezes. Agregue antes da junção ou filtre com IN ou EXISTS.</translation>
    </message>
    <message>
        <source>The join to %1 repeats rows, so some of %2 are counted several times. Count its distinct keys.</source>
        <translation>A junção com %1 repete linhas, então parte de %2 é contada várias vezes. Conte as chaves distintas.</translation>
    </message>
    <message>
        <source>It reads none of the data.</source>
        <translation>Ele não lê nenhum dos dados.</translation>
    </message>
    <message>
        <source>Nothing that it reads stands for %1.</source>
        <translation>Nada do que ele lê corresponde a %1.</translation>
    </message>
    <message>
        <source>The privacy settings in %1 are from a newer version of Querent.</source>
        <translation>As configurações de privacidade em %1 vêm de uma versão mais recente do Querent.</translation>
    </message>
    <message>
        <source>The privacy settings in %1 cannot be read. Mend or remove the file.</source>
        <translation>Não é possível ler as configurações de privacidade em %1. Conserte ou remova o arquivo.</translation>
    </message>
    <message>
        <source>The privacy settings cannot be saved: %1</source>
        <translation>Não é possível salvar as configurações de privacidade: %1</translation>
    </message>
    <message>
        <source>(withheld)</source>
        <translation>(omitido)</translation>
    </message>
    <message>
        <source>The reply is not a short headline and two takeaways.</source>
        <translation>A resposta não consiste em uma frase de destaque curta e duas conclusões.</translation>
    </message>
    <message>
        <source>The result does not bear out “%1”.</source>
        <translation>O resultado não confirma “%1”.</translation>
    </message>
    <message>
        <source>The headline says something other than the result does.</source>
        <translation>A frase de destaque diz algo diferente do resultado.</translation>
    </message>
    <message>
        <source>The model&apos;s reply is malformed: it is not a JSON object with SQL in it.</source>
        <translation>A resposta do modelo está malformada: não é um objeto JSON com SQL.</translation>
    </message>
    <message>
        <source>The repair drops or widens a condition that the question gives.</source>
        <translation>O reparo elimina ou amplia uma condição que a pergunta indica.</translation>
    </message>
    <message>
        <source>It is in a form that cannot be checked; plainer SQL is needed.</source>
        <translation>Ele está em uma forma que não pode ser conferida; é preciso um SQL mais simples.</translation>
    </message>
    <message>
        <source>The table %1 has hidden columns, so it can be read only by its plain name.</source>
        <translation>A tabela %1 tem colunas ocultas, por isso só pode ser lida pelo nome simples.</translation>
    </message>
    <message>
        <source>No known joins lead from %1 to %2.</source>
        <translation>Nenhuma junção conhecida leva de %1 a %2.</translation>
    </message>
    <message>
        <source>The model went on calling tools, and wrote no SQL.</source>
        <translation>O modelo continuou chamando ferramentas e não escreveu SQL.</translation>
    </message>
    <message>
        <source>Too many tools were called at once.</source>
        <translation>Foram chamadas ferramentas demais de uma vez.</translation>
    </message>
    <message>
        <source>The model took “%1” to mean %2.</source>
        <translation>O modelo entendeu “%1” como %2.</translation>
    </message>
    <message>
        <source>%1 needs the text argument “%2”.</source>
        <translation>%1 requer o argumento de texto “%2”.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>identifies a row</source>
        <translation>identifica uma linha</translation>
    </message>
    <message>
        <source>names a row</source>
        <translation>dá nome a uma linha</translation>
    </message>
    <message>
        <source>a category</source>
        <translation>uma categoria</translation>
    </message>
    <message>
        <source>a flag</source>
        <translation>um indicador</translation>
    </message>
    <message>
        <source>a measure</source>
        <translation>uma medida</translation>
    </message>
    <message>
        <source>a point in time</source>
        <translation>um ponto no tempo</translation>
    </message>
    <message>
        <source>free text</source>
        <translation>texto livre</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Sim ou não</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Número inteiro</translation>
    </message>
    <message>
        <source>Exact decimal</source>
        <translation>Decimal exato</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Data e hora</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binário</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>No value repeats</source>
        <translation>Nenhum valor se repete</translation>
    </message>
    <message>
        <source>Different values: about %1</source>
        <translation>Valores distintos: cerca de %1</translation>
    </message>
    <message>
        <source>Different values: %1</source>
        <translation>Valores distintos: %1</translation>
    </message>
    <message>
        <source>None missing</source>
        <translation>Nenhum ausente</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Ausentes: %1</translation>
    </message>
    <message>
        <source>Commonest values, with their rows:</source>
        <translation>Valores mais comuns, com o número de linhas:</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>About %1 rows</source>
        <translation>Cerca de %1 linhas</translation>
    </message>
    <message>
        <source>Rows not counted</source>
        <translation>Linhas não contadas</translation>
    </message>
    <message>
        <source>None seen</source>
        <translation>Nenhum visto</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Alguns</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Ausentes</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Distribuição</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>No repeats</source>
        <translation>Sem repetições</translation>
    </message>
    <message>
        <source>%1, line %2.</source>
        <translation>%1, linha %2.</translation>
    </message>
    <message>
        <source>Tables not retrieved: %1.</source>
        <translation>Tabelas não recuperadas: %1.</translation>
    </message>
    <message>
        <source>The judge finds that it tells the same facts.</source>
        <translation>O juiz considera que a resposta traz os mesmos fatos.</translation>
    </message>
    <message>
        <source>the first %1 of %2 rows</source>
        <translation>as primeiras %1 de %2 linhas</translation>
    </message>
    <message>
        <source>rows: %1</source>
        <translation>linhas: %1</translation>
    </message>
    <message>
        <source>%1 · %2 cases · %3 · %4</source>
        <translation>%1 · %2 casos · %3 · %4</translation>
    </message>
    <message>
        <source>no model</source>
        <translation>sem modelo</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>liberar</translation>
    </message>
    <message>
        <source>no ship</source>
        <translation>não liberar</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>No ship</source>
        <translation>Não liberar</translation>
    </message>
    <message>
        <source>Every gate is met, on a part of the set.</source>
        <translation>Todos os critérios foram atendidos, em uma parte do conjunto.</translation>
    </message>
    <message>
        <source>Every gate is met.</source>
        <translation>Todos os critérios foram atendidos.</translation>
    </message>
    <message>
        <source>%1 · gate %2</source>
        <translation>%1 · critério %2</translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation>Salvar como %1</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>resposta</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>To write SQL</source>
        <translation>Para escrever SQL</translation>
    </message>
    <message>
        <source>To reword summaries</source>
        <translation>Para reescrever resumos</translation>
    </message>
    <message>
        <source>As a fallback</source>
        <translation>Como alternativa</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Testando…</translation>
    </message>
    <message>
        <source>joins</source>
        <translation>junções</translation>
    </message>
    <message>
        <source>measures</source>
        <translation>medidas</translation>
    </message>
    <message>
        <source>categories</source>
        <translation>categorias</translation>
    </message>
    <message>
        <source>periods</source>
        <translation>períodos</translation>
    </message>
    <message>
        <source>figures</source>
        <translation>números</translation>
    </message>
    <message>
        <source>bands</source>
        <translation>faixas</translation>
    </message>
    <message>
        <source>names</source>
        <translation>nomes</translation>
    </message>
    <message>
        <source>groups</source>
        <translation>grupos</translation>
    </message>
    <message>
        <source>This looks for those with no %1.</source>
        <translation>A busca é pelos itens sem %1.</translation>
    </message>
    <message>
        <source>Nothing that it reads stands for “%1”.</source>
        <translation>Nada do que ele lê corresponde a “%1”.</translation>
    </message>
    <message>
        <source>The question asks for a figure for each “%1”, but something else is grouped.</source>
        <translation>A pergunta pede um valor para cada “%1”, mas o agrupamento é por outra coisa.</translation>
    </message>
    <message>
        <source>Save the chart as .png, .svg or .pdf</source>
        <translation>Salvar o gráfico como .png, .svg ou .pdf</translation>
    </message>
    <message>
        <source>--delete takes a board&apos;s name, and nothing else.</source>
        <translation>--delete recebe o nome de um painel, e nada mais.</translation>
    </message>
    <message>
        <source>There is not enough memory to draw the chart.</source>
        <translation>Não há memória suficiente para desenhar o gráfico.</translation>
    </message>
    <message>
        <source>%1: top %2</source>
        <translation>%1: %2 maiores</translation>
    </message>
    <message>
        <source>%1: bottom %2</source>
        <translation>%1: %2 menores</translation>
    </message>
    <message>
        <source>%1 has the same figure.</source>
        <translation>%1 tem o mesmo valor.</translation>
    </message>
    <message>
        <source>Next come %1 and others, at %2.</source>
        <translation>Em seguida vêm %1 e outros, com %2.</translation>
    </message>
    <message>
        <source>It rests on a single value.</source>
        <translation>Baseia-se em um único valor.</translation>
    </message>
    <message>
        <source>It is taken over %1 values, from %2 to %3.</source>
        <translation>Baseia-se em %1 valores, de %2 a %3.</translation>
    </message>
    <message>
        <source>By %1, it is %2 for each.</source>
        <translation>Por %1, o valor é %2 em todos.</translation>
    </message>
    <message>
        <source>By %1, it runs from %2 for %3 to %4 for %5.</source>
        <translation>Por %1, o valor vai de %2 para %3 a %4 para %5.</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>the form of a date</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>%1K</source>
        <translation>%1 mil</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1 mi</translation>
    </message>
    <message>
        <source>%1B</source>
        <translation>%1 bi</translation>
    </message>
    <message>
        <source>%1T</source>
        <translation>%1 tri</translation>
    </message>
    <message>
        <source>Try “%1” or “%2”.</source>
        <translation>Experimente “%1” ou “%2”.</translation>
    </message>
    <message>
        <source>number of rows where %1</source>
        <translation>número de linhas em que %1</translation>
    </message>
    <message>
        <source>is before</source>
        <translation>é anterior a</translation>
    </message>
    <message>
        <source>is on or before</source>
        <translation>é no máximo</translation>
    </message>
    <message>
        <source>is after</source>
        <translation>é posterior a</translation>
    </message>
    <message>
        <source>is on or after</source>
        <translation>é no mínimo</translation>
    </message>
    <message>
        <source>%1 did not change %2</source>
        <translation>%1 não mudou %2</translation>
    </message>
    <message>
        <source>%1 rose by %2 %3</source>
        <translation>%1 subiu %2 %3</translation>
    </message>
    <message>
        <source>%1 fell by %2 %3</source>
        <translation>%1 caiu %2 %3</translation>
    </message>
    <message>
        <source>%1 are the same as %2</source>
        <translation>%1: igual a %2</translation>
    </message>
    <message>
        <source>%1 is the same as %2</source>
        <translation>%1 é igual a %2</translation>
    </message>
    <message>
        <source>%1 are %2 higher than %3</source>
        <translation>%1: %2 acima de %3</translation>
    </message>
    <message>
        <source>%1 is %2 higher than %3</source>
        <translation>%1 está %2 acima de %3</translation>
    </message>
    <message>
        <source>%1 are %2 lower than %3</source>
        <translation>%1: %2 abaixo de %3</translation>
    </message>
    <message>
        <source>%1 is %2 lower than %3</source>
        <translation>%1 está %2 abaixo de %3</translation>
    </message>
    <message>
        <source>%1 rose. At the other end, %2.</source>
        <translation>Houve alta em %1. No outro extremo, %2.</translation>
    </message>
    <message>
        <source>%1 moved by %2, more than the whole rise of %3</source>
        <translation>%1 variou %2, mais do que toda a alta de %3</translation>
    </message>
    <message>
        <source>%1 moved by %2, more than the whole fall of %3</source>
        <translation>%1 variou %2, mais do que toda a queda de %3</translation>
    </message>
    <message>
        <source>%1 accounts for %2 of the %3 rise</source>
        <translation>%1 responde por %2 da alta de %3</translation>
    </message>
    <message>
        <source>%1 accounts for %2 of the %3 fall</source>
        <translation>%1 responde por %2 da queda de %3</translation>
    </message>
    <message>
        <source>The total went from %1 to %2, a rise of %3.</source>
        <translation>O total foi de %1 a %2, uma alta de %3.</translation>
    </message>
    <message>
        <source>The total went from %1 to %2, a fall of %3.</source>
        <translation>O total foi de %1 a %2, uma queda de %3.</translation>
    </message>
    <message>
        <source>%1 are %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 are %2 above %3.</source>
        <translation>%1: %2 acima de %3.</translation>
    </message>
    <message>
        <source>%1 are %2 below %3.</source>
        <translation>%1: %2 abaixo de %3.</translation>
    </message>
    <message>
        <source>A ranking would show which parts make up most of it.</source>
        <translation>Um ranking mostraria quais partes compõem a maior parte.</translation>
    </message>
    <message>
        <source>No one %1 leads: none is highest in more than %2 of %3.</source>
        <translation>Em %1 não há líder: ninguém é o maior em mais de %2 de %3.</translation>
    </message>
    <message>
        <source>%1 are between %2 and %3.</source>
        <translation>%1: entre %2 e %3.</translation>
    </message>
    <message>
        <source>%1 is between %2 and %3.</source>
        <translation>%1 está entre %2 e %3.</translation>
    </message>
    <message>
        <source>They lie %1 days apart.</source>
        <translation>Há %1 dias entre elas.</translation>
    </message>
    <message>
        <source>This is taken over all the rows that match.</source>
        <translation>Baseia-se em todas as linhas que correspondem.</translation>
    </message>
    <message>
        <source>days</source>
        <translation>dias</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>semanas</translation>
    </message>
    <message>
        <source>months</source>
        <translation>meses</translation>
    </message>
    <message>
        <source>quarters</source>
        <translation>trimestres</translation>
    </message>
    <message>
        <source>years</source>
        <translation>anos</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>horas</translation>
    </message>
    <message>
        <source>%1 (filtered)</source>
        <translation>%1 (com filtro)</translation>
    </message>
    <message>
        <source>in the week of %1</source>
        <translation>na semana de %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a month or a quarter</comment>
        <translation>em %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a year</comment>
        <translation>em %1</translation>
    </message>
    <message>
        <source>%1 of the %2 has no value for %3.</source>
        <translation>%1 de %2 não tem valor para %3.</translation>
    </message>
    <message>
        <source>%1 of the %2 have no value for %3.</source>
        <translation>%1 de %2 não têm valor para %3.</translation>
    </message>
    <message>
        <source>%1 is highest, at %2.</source>
        <translation>%1 tem o maior valor, %2.</translation>
    </message>
    <message>
        <source>%1 is lowest, at %2.</source>
        <translation>%1 tem o menor valor, %2.</translation>
    </message>
    <message>
        <source>%1 tie for highest, at %2.</source>
        <translation>%1 empatam no maior valor, %2.</translation>
    </message>
    <message>
        <source>%1 tie for lowest, at %2.</source>
        <translation>%1 empatam no menor valor, %2.</translation>
    </message>
    <message>
        <source>a weak positive link</source>
        <translation>uma relação positiva fraca</translation>
    </message>
    <message>
        <source>a weak negative link</source>
        <translation>uma relação negativa fraca</translation>
    </message>
    <message>
        <source>a moderate positive link</source>
        <translation>uma relação positiva moderada</translation>
    </message>
    <message>
        <source>a moderate negative link</source>
        <translation>uma relação negativa moderada</translation>
    </message>
    <message>
        <source>a strong positive link</source>
        <translation>uma relação positiva forte</translation>
    </message>
    <message>
        <source>a strong negative link</source>
        <translation>uma relação negativa forte</translation>
    </message>
    <message>
        <source>With %1 over %2, the points average %3 in %4, against %5 for the rest.</source>
        <translation>Com %1 acima de %2, a média de %4 é %3, contra %5 no restante.</translation>
    </message>
    <message>
        <source>%1 are above target in %2</source>
        <translation>%1: acima da meta em %2</translation>
    </message>
    <message>
        <source>%1 is above target in %2</source>
        <translation>%1 está acima da meta em %2</translation>
    </message>
    <message>
        <source>The low point of %1 was %2, %3.</source>
        <translation>O ponto mais baixo de %1 foi %2, %3.</translation>
    </message>
    <message>
        <source>From first to last, that is a rise of %1, with no step down.</source>
        <translation>Do primeiro ao último, é uma alta de %1, sem nenhuma queda.</translation>
    </message>
    <message>
        <source>From first to last, that is a rise of %1.</source>
        <translation>Do início ao fim, é uma alta de %1.</translation>
    </message>
    <message>
        <source>From first to last, that is a fall of %1, with no step up.</source>
        <translation>Do primeiro ao último, é uma queda de %1, sem nenhuma alta.</translation>
    </message>
    <message>
        <source>From first to last, that is a fall of %1.</source>
        <translation>Do início ao fim, é uma queda de %1.</translation>
    </message>
    <message>
        <source>The rows after these were not read, so no total or share is given.</source>
        <translation>As linhas seguintes não foram lidas, por isso não há total nem participação.</translation>
    </message>
    <message>
        <source>Read as missing in %1: %2. The text is kept in %3.</source>
        <translation>Lido como ausente em %1: %2. O texto fica guardado em %3.</translation>
    </message>
    <message>
        <source>In %1, each quarter is held as its first day.</source>
        <translation>Em %1, cada trimestre é guardado como seu primeiro dia.</translation>
    </message>
    <message>
        <source>In %1, numbers that may stand for a missing value were left as they are: %2.</source>
        <translation>Em %1, números que podem indicar valor ausente ficaram como estão: %2.</translation>
    </message>
    <message>
        <source>The apostrophes that keep a spreadsheet from running text as a formula were taken off.</source>
        <translation>Foram retirados os apóstrofos que impedem uma planilha de executar texto como fórmula.</translation>
    </message>
    <message>
        <source>It has more than 1 GB of text in %L1 rows of one column.</source>
        <translation>Há mais de 1 GB de texto em %L1 linhas de uma coluna.</translation>
    </message>
    <message>
        <source>The cached copy of the data was damaged, and has been removed. Try again.</source>
        <translation>A cópia dos dados em cache estava danificada e foi removida. Tente novamente.</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>A porta deve ser um número de 1 a 65535.</translation>
    </message>
    <message>
        <source>%1 was written to while it was being read. Try again.</source>
        <translation>%1 foi alterado durante a leitura. Tente novamente.</translation>
    </message>
    <message>
        <source>Spans that %1 did not take: %2.</source>
        <translation>Spans que %1 não aceitou: %2.</translation>
    </message>
    <message>
        <source>“%1 %2” must hold for all related rows, but one is enough to pass. Use NOT EXISTS.</source>
        <translation>“%1 %2” deve valer para todas as linhas relacionadas, mas aqui basta uma. Use NOT EXISTS.</translation>
    </message>
    <message>
        <source>The count takes in the same %1 several times. Count its distinct values.</source>
        <translation>A contagem inclui %1 várias vezes. Conte os valores distintos.</translation>
    </message>
    <message>
        <source>count(*) counts one where the LEFT JOIN finds no row of %1. Count a column of it.</source>
        <translation>count(*) conta um onde o LEFT JOIN não encontra linha de %1. Conte uma coluna dessa tabela.</translation>
    </message>
    <message>
        <source>A pivot names its columns after values, which are not shared.</source>
        <translation>Um pivô nomeia as colunas com valores, que não são compartilhados.</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar tudo</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensagens</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>The window cannot be opened: %1. Set DISPLAY to a desktop that is running, or use a command that needs none; see querent --help.</source>
        <translation>Não é possível abrir a janela: %1. Aponte DISPLAY para uma área de trabalho em execução ou use um comando que não precise de uma; veja querent --help.</translation>
    </message>
    <message>
        <source>The name of the file to write is not UTF-8. Choose another.</source>
        <translation>O nome do arquivo a gravar não está em UTF-8. Escolha outro.</translation>
    </message>
    <message>
        <source>“%1” is the total of %2, so it is left out.</source>
        <translation>“%1” é o total de %2, por isso fica de fora.</translation>
    </message>
    <message>
        <source>“%1” is the total of %2, so its parts are not added to it.</source>
        <translation>“%1” é o total de %2, por isso as partes não são somadas a ele.</translation>
    </message>
    <message>
        <source>%1 holds lists, so every row that lists “%2” counts.</source>
        <translation>%1 contém listas, então conta toda linha que inclui “%2”.</translation>
    </message>
    <message>
        <source>%1 cannot be opened, because a name in its path is not UTF-8. Rename that file or folder.</source>
        <translation>Não é possível abrir %1, porque um nome no caminho não está em UTF-8. Renomeie esse arquivo ou essa pasta.</translation>
    </message>
    <message>
        <source>A collector is busy, and asked for no traces before %1.</source>
        <translation>Um coletor está ocupado e pediu para não receber rastros antes de %1.</translation>
    </message>
    <message>
        <source>%1 is not recorded for each of these groups.</source>
        <translation>%1 não é registrado para cada um destes grupos.</translation>
    </message>
    <message>
        <source>income</source>
        <translation>receitas</translation>
    </message>
    <message>
        <source>spending</source>
        <translation>gastos</translation>
    </message>
    <message>
        <source>%1 rose in %2 periods, most of all %3</source>
        <translation>%1 subiu em %2 períodos, sobretudo %3</translation>
    </message>
    <message>
        <source>%1 fell in %2 periods, most of all %3</source>
        <translation>%1 caiu em %2 períodos, sobretudo %3</translation>
    </message>
    <message>
        <source>%1 is kept as numbers, because there is no telling from which day they count: %2.</source>
        <translation>%1 fica como números, porque não há como saber a partir de que dia eles contam: %2.</translation>
    </message>
    <message>
        <source>with every %1</source>
        <translation>com todos os valores de %1</translation>
    </message>
    <message>
        <source>The change is that in %1.</source>
        <translation>A variação é a de %1.</translation>
    </message>
    <message>
        <source>with %1 and %2 in a different %3</source>
        <translation>com %1 e %2 diferindo em %3</translation>
    </message>
    <message>
        <source>with %1 and %2 in the same %3</source>
        <translation>com %1 e %2 coincidindo em %3</translation>
    </message>
    <message>
        <source>A higher %1 was taken to be better.</source>
        <translation>Em %1, um valor mais alto foi considerado melhor.</translation>
    </message>
    <message>
        <source>“%1” is %2 in %3.</source>
        <translation>“%1” é %2 em %3.</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>prejuízo</translation>
    </message>
    <message>
        <source>on their first %1</source>
        <translation>no primeiro valor de %1 de cada um</translation>
    </message>
    <message>
        <source>“%1” was taken to mean %2:00 to %3:59.</source>
        <translation>“%1” foi interpretado como das %2:00 às %3:59.</translation>
    </message>
    <message>
        <source>“%1” was set aside, and what follows it was answered.</source>
        <translation>“%1” foi deixado de lado, e o que vem depois foi respondido.</translation>
    </message>
    <message>
        <source>“%1” goes by %2 and %3.</source>
        <translation>“%1” se baseia em %2 e %3.</translation>
    </message>
    <message>
        <source>“%1” sets %2 against %3.</source>
        <translation>“%1” compara %2 com %3.</translation>
    </message>
    <message>
        <source>%1 is in several currencies, so %2 was taken.</source>
        <translation>%1 está em várias moedas, por isso foi usado %2.</translation>
    </message>
    <message>
        <source>where %1 rose</source>
        <translation>em que %1 subiu</translation>
    </message>
    <message>
        <source>where %1 fell</source>
        <translation>em que %1 caiu</translation>
    </message>
    <message>
        <source>where it rose</source>
        <translation>em que o valor subiu</translation>
    </message>
    <message>
        <source>where it fell</source>
        <translation>em que o valor caiu</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>razão</translation>
    </message>
    <message>
        <source>%1 is in several currencies, so each is shown apart.</source>
        <translation>%1 está em várias moedas, por isso cada uma é mostrada em separado.</translation>
    </message>
    <message>
        <source>%1 is in several currencies. Which is meant?</source>
        <translation>%1 está em várias moedas. Qual delas você quer?</translation>
    </message>
    <message>
        <source>%1 is repeated on every line of one %2</source>
        <translation>%1 se repete em todas as linhas de cada %2</translation>
    </message>
    <message>
        <source>%1, so it cannot be split by what differs between the lines.</source>
        <translation>%1, por isso não pode ser dividido pelo que difere entre as linhas.</translation>
    </message>
    <message>
        <source>%1, and some lines have no %2, so it is unclear which amounts are repeats.</source>
        <translation>%1, e algumas linhas não têm %2, por isso não se sabe quais valores são repetições.</translation>
    </message>
    <message>
        <source>%1, so it is taken once for each.</source>
        <translation>%1, por isso é contado uma só vez para cada.</translation>
    </message>
    <message>
        <source>%1, so ask for it apart from %2.</source>
        <translation>%1, por isso pergunte por ele em separado de %2.</translation>
    </message>
    <message>
        <source>Spellings such as “%1” and “%2” were taken as one.</source>
        <translation>Grafias como “%1” e “%2” foram tratadas como uma só.</translation>
    </message>
    <message>
        <source>The %1 is that of the latest %2.</source>
        <translation>%1 corresponde ao valor mais recente de %2.</translation>
    </message>
    <message>
        <source>%1 runs on from row to row, so its total would mean nothing. Ask for the latest rows instead.</source>
        <translation>%1 se acumula de linha em linha, por isso o total não teria sentido. Peça as linhas mais recentes.</translation>
    </message>
    <message>
        <source>among the top %1 by %2</source>
        <translation>entre os %1 maiores por %2</translation>
    </message>
    <message>
        <source>among the bottom %1 by %2</source>
        <translation>entre os %1 menores por %2</translation>
    </message>
    <message>
        <source>in the %1</source>
        <translation>no período %1</translation>
    </message>
    <message>
        <source>top and bottom %1 by %2</source>
        <translation>os %1 maiores e menores por %2</translation>
    </message>
    <message>
        <source>%1, and keeps the first %2</source>
        <translation>%1, e mantém os primeiros %2</translation>
    </message>
</context>
<context>
    <name>querent::TraceDetail</name>
    <message>
        <source>Run again</source>
        <translation>Executar de novo</translation>
    </message>
    <message>
        <source>Parts of the trace</source>
        <translation>Partes do rastro</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparação</translation>
    </message>
    <message>
        <source>Ask this again of today&apos;s data and glossary, and compare</source>
        <translation>Perguntar de novo com os dados e o glossário de hoje, e comparar</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>%1 This answer is not used until it is verified again.</source>
        <translation>%1 Esta resposta não será usada até ser verificada de novo.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
</context>
<context>
    <name>querent::TraceFilterBar</name>
    <message>
        <source>Search questions, answers and SQL</source>
        <translation>Pesquisar em perguntas, respostas e SQL</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Pesquisar</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>Any source</source>
        <translation>Qualquer fonte</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Qualquer status</translation>
    </message>
    <message>
        <source>Writer</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Any writer</source>
        <translation>Qualquer autor</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Feedback</translation>
    </message>
    <message>
        <source>Any feedback</source>
        <translation>Qualquer feedback</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Qualquer período</translation>
    </message>
    <message>
        <source>Thumbs up</source>
        <translation>Avaliação positiva</translation>
    </message>
    <message>
        <source>Thumbs down</source>
        <translation>Avaliação negativa</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Sem avaliação</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 dias</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 dias</translation>
    </message>
    <message>
        <source>Before those 30</source>
        <translation>Há mais de 30 dias</translation>
    </message>
</context>
<context>
    <name>querent::TraceGraph</name>
    <message>
        <source>The path through the graph</source>
        <translation>O caminho pelo grafo</translation>
    </message>
</context>
<context>
    <name>querent::TraceList</name>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Writer</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>verified, and out of date</source>
        <translation>verificada, mas desatualizada</translation>
    </message>
</context>
<context>
    <name>querent::TraceSettingsDialog</name>
    <message>
        <source>Off; such as http://localhost:4318</source>
        <translation>Desativado; por exemplo, http://localhost:4318</translation>
    </message>
    <message>
        <source>Off; such as http://localhost:5173/api</source>
        <translation>Desativado; por exemplo, http://localhost:5173/api</translation>
    </message>
    <message>
        <source>%1 Waiting: %L2.</source>
        <translation>%1 Em espera: %L2.</translation>
    </message>
    <message>
        <source>For Opik&apos;s cloud only</source>
        <translation>Somente para a nuvem do Opik</translation>
    </message>
    <message>
        <source>Unchanged; kept in the system&apos;s keychain</source>
        <translation>Inalterada; guardada no chaveiro do sistema</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>With 0 days, traces stay until you delete them. Pinned and verified answers, and those waiting for review, never expire. Collectors get new traces, without values unless the source&apos;s privacy choice shares them.</source>
        <translation>Com 0 dias, os rastros ficam até você excluí-los. Respostas fixadas, verificadas ou à espera de revisão nunca expiram. Os coletores recebem os novos rastros, sem os valores, a menos que a opção de privacidade da fonte os compartilhe.</translation>
    </message>
    <message>
        <source>Days to keep traces</source>
        <translation>Dias para manter os rastros</translation>
    </message>
    <message>
        <source>OTLP collector</source>
        <translation>Coletor OTLP</translation>
    </message>
    <message>
        <source>Opik</source>
        <translation>Opik</translation>
    </message>
    <message>
        <source>Opik project</source>
        <translation>Projeto do Opik</translation>
    </message>
    <message>
        <source>Opik workspace</source>
        <translation>Espaço de trabalho do Opik</translation>
    </message>
    <message>
        <source>Opik key</source>
        <translation>Chave do Opik</translation>
    </message>
    <message>
        <source>Keeping and sending traces</source>
        <translation>Retenção e envio de rastros</translation>
    </message>
</context>
<context>
    <name>querent::TraceView</name>
    <message>
        <source>Steps</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Input and output</source>
        <translation>Entrada e saída</translation>
    </message>
    <message>
        <source>%1 attempts at SQL</source>
        <translation>%1 tentativas de SQL</translation>
    </message>
</context>
<context>
    <name>querent::TracesMenu</name>
    <message>
        <source>Export these traces…</source>
        <translation>Exportar estes rastros…</translation>
    </message>
    <message>
        <source>Open a review file…</source>
        <translation>Abrir um arquivo de revisão…</translation>
    </message>
    <message>
        <source>Delete these traces…</source>
        <translation>Excluir estes rastros…</translation>
    </message>
    <message>
        <source>Keeping and sending…</source>
        <translation>Retenção e envio…</translation>
    </message>
    <message>
        <source>Traces exported: %L1. Values are left out unless their source shares them.</source>
        <translation>Rastros exportados: %L1. Os valores ficam de fora, a menos que a fonte os compartilhe.</translation>
    </message>
    <message>
        <source>Review files (*.jsonl)</source>
        <translation>Arquivos de revisão (*.jsonl)</translation>
    </message>
    <message>
        <source>Open a review file</source>
        <translation>Abrir um arquivo de revisão</translation>
    </message>
    <message>
        <source>Every trace that the list&apos;s search and filters match is deleted for good, with its feedback. Verified and pinned answers stay.</source>
        <translation>Todos os rastros que correspondem à pesquisa e aos filtros da lista serão excluídos definitivamente, com o feedback. As respostas verificadas e as fixadas permanecem.</translation>
    </message>
    <message>
        <source>Delete these traces?</source>
        <translation>Excluir estes rastros?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Traces deleted: %L1.</source>
        <translation>Rastros excluídos: %L1.</translation>
    </message>
    <message>
        <source>Reading a review file</source>
        <translation>Lendo um arquivo de revisão</translation>
    </message>
    <message>
        <source>Deleting traces</source>
        <translation>Excluindo rastros</translation>
    </message>
</context>
<context>
    <name>querent::TracesPage</name>
    <message>
        <source>Which traces</source>
        <translation>Quais rastros</translation>
    </message>
    <message>
        <source>Traces; choose two to compare them</source>
        <translation>Rastros; escolha dois para compará-los</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>A revisar</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verificados</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>Gerenciar</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Rastros</translation>
    </message>
    <message>
        <source>No traces yet</source>
        <translation>Ainda não há rastros</translation>
    </message>
    <message>
        <source>Each question that you ask is kept here, with how it was answered.</source>
        <translation>Cada pergunta que você faz fica guardada aqui, com o modo como foi respondida.</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nada a revisar</translation>
    </message>
    <message>
        <source>Answers that get a thumbs up or down wait here to be verified, corrected or dismissed.</source>
        <translation>As respostas com avaliação positiva ou negativa esperam aqui para ser verificadas, corrigidas ou dispensadas.</translation>
    </message>
    <message>
        <source>No verified answers</source>
        <translation>Nenhuma resposta verificada</translation>
    </message>
    <message>
        <source>Verify an answer, and its question gets the same SQL from then on.</source>
        <translation>Verifique uma resposta, e a pergunta dela passa a usar sempre o mesmo SQL.</translation>
    </message>
    <message>
        <source>No trace matches</source>
        <translation>Nenhum rastro corresponde</translation>
    </message>
    <message>
        <source>Try fewer words or filters.</source>
        <translation>Tente menos palavras ou filtros.</translation>
    </message>
    <message>
        <source>Ctrl-click a second trace to compare the two.</source>
        <translation>Use Ctrl+clique em um segundo rastro para comparar os dois.</translation>
    </message>
    <message>
        <source>To review (%1)</source>
        <translation>A revisar (%1)</translation>
    </message>
    <message>
        <source>Verified (%L1 out of date)</source>
        <translation>Verificados (desatualizados: %L1)</translation>
    </message>
</context>
<context>
    <name>querent::UnrunSql</name>
    <message>
        <source>This SQL will be lost when the window closes. %1</source>
        <translation>Este SQL será perdido quando a janela for fechada. %1</translation>
    </message>
</context>
<context>
    <name>querent::WelcomeCard</name>
    <message>
        <source>Open files…</source>
        <translation>Abrir arquivos…</translation>
    </message>
    <message>
        <source>Connect to a database…</source>
        <translation>Conectar a um banco de dados…</translation>
    </message>
    <message>
        <source>Drop your own files anywhere in this window</source>
        <translation>Solte seus arquivos em qualquer lugar desta janela</translation>
    </message>
    <message>
        <source>CSV, Excel, Parquet, JSON or SQLite. They are only ever read.</source>
        <translation>CSV, Excel, Parquet, JSON ou SQLite. Eles são apenas lidos, nunca alterados.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Exemplos</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recentes</translation>
    </message>
</context>
</TS>
