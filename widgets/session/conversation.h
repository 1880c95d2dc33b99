#pragma once

#include "engine/pipeline/ask.h"
#include "widgets/common/job.h"

namespace querent {

class OpenData;

struct Turn {
    Request request;
    Answer answer;
};

/// Questions about the open data and their answers. A follow-up edits the turn that is current.
class Conversation : public QObject {
    Q_OBJECT

public:
    Conversation(OpenData& data, AskOptions options);

    void ask(const QString& question);
    void runSql(const QString& sql);
    /// Adds a term to the glossary, then asks the current question again.
    void teach(const Term& term);
    /// Asks the current question again, if there is one, and puts the answer in its place.
    void repeat();
    void cancel() { m_job.stop(); }
    void returnTo(int turn);
    void startAfresh();

    const QueryLimits& limits() const { return m_options.limits; }
    void setLimits(const QueryLimits& limits) { m_options.limits = limits; }

    bool busy() const { return m_job.running(); }
    const QList<Turn>& turns() const { return m_turns; }
    /// -1 before the first answer.
    int currentIndex() const { return m_current; }
    const Turn* current() const { return m_current < 0 ? nullptr : &m_turns[m_current]; }

signals:
    void busyChanged();
    void spanned(const querent::Span& span);
    void currentChanged();
    void cancelled();

private:
    /// The plan, unless it was made for data that has since been read another way.
    PlanHandle stillValid(const PlanHandle& plan, const DatasetHandle& madeFor) const;
    void send(Request request, int place);
    void receive(const Turn& turn, int place);

    OpenData& m_data;
    AskOptions m_options;
    QList<Turn> m_turns;
    int m_current = -1;
    Job m_job;
};

} // namespace querent
