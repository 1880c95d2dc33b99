#pragma once

#include "engine/models/model_chain.h"
#include "engine/writer/prompt.h"
#include "engine/writer/record.h"
#include "engine/writer/reply.h"
#include "engine/writer/review.h"

namespace querent::writer {

/// Why an attempt goes back to the model.
struct Fault {
    Attempt::Outcome outcome = Attempt::Outcome::Invalid;
    Doubts doubts;
    /// Of a query that failed as it ran.
    Error error;
};

struct Calls {
    std::vector<ModelCallRecord> model;
    std::vector<ToolCallRecord> tools;
};

/// One question's conversation with a model, or with its fallbacks. Keep the dataset alive while it is used.
class SqlWriter {
public:
    SqlWriter(Grounds grounds, Privacy privacy, ModelChain models, Assignment assignment,
              std::stop_token stop);

    Result<SqlReply> write(Calls& calls);
    /// Tells the model what was wrong with its last reply, as far as it may know, and takes its next.
    Result<SqlReply> repair(const Fault& fault, Calls& calls);
    /// Other replies to the opening, each a matter of chance. Those that fail are left out.
    std::vector<SqlReply> alternatives(int count, Calls& calls) const;

    /// Checks a reply's SQL, and holds it to the conditions of the attempts that were repaired.
    Review review(const QString& sql) const;

    const Grounding& grounding() const { return m_grounding; }
    ModelTraits model() const { return m_models[m_current]->traits(); }
    /// A local model that has said the same twice would say it again.
    bool isStuck() const;

private:
    void open();
    Result<SqlReply> converse(Calls& calls);
    Result<QString> finalMessage(Calls& calls);
    ModelRequest requestFor(const Chat& chat) const;
    void answerToolCalls(const ChatMessage& message, Calls& calls);
    Result<SqlReply> restored(const Result<QString>& message) const;
    QString faultText(const Fault& fault) const;
    PrivacyFilter filter() const;

    Grounds m_grounds;
    Privacy m_privacy;
    ModelChain m_models;
    Assignment m_assignment;
    std::stop_token m_stop;
    Grounding m_grounding;

    std::size_t m_current = 0;
    Chat m_chat;
    StandIns m_standIns;
    int m_toolRoundsLeft = 0;
    bool m_asksForSynonyms = false;
    QMap<QString, QString> m_synonyms;
    /// Every reply's SQL, oldest first, with its stand-ins restored.
    QStringList m_written;
};

/// Has a local model read the rules and the schema.
void warmUp(const Grounds& grounds, const Privacy& privacy, const Model& model, int mostTables,
            const std::stop_token& stop);

} // namespace querent::writer
