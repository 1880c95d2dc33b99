#include "engine/planner/trust/signs.h"

#include "engine/core/words.h"
#include "engine/planner/link/written_date.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

const Cues idle{Cue::Skip, Cue::Verb, Cue::Show, Cue::Is, Cue::Have, Cue::Made, Cue::Pays, Cue::Gains};
const Cues groupingWords{Cue::By, Cue::Each, Cue::Per, Cue::Periodic, Cue::OverPeriod};

class Inspector {
public:
    Inspector(const Schema& schema, const Lattice& lattice, const Reading& reading)
        : m_schema(schema), m_lattice(lattice), m_reading(reading), m_plan(reading.plan),
          m_phrases(reading.path.phrases), m_figures(aggregatesIn(m_plan.outputs + m_plan.groupFilters))
    {
    }

    QStringList inspect()
    {
        for (std::size_t at = 0; at < m_phrases.size(); ++at) {
            if (m_phrases[at]->isTerm())
                checkName(at);
            else if (!m_phrases[at]->term)
                checkIdleWord(*m_phrases[at]);
        }
        checkFigures();
        checkBounds();
        if (!m_reading.followsUp)
            checkForm();
        return m_signs;
    }

private:
    void flag(const QString& sign, bool holds)
    {
        if (holds)
            m_signs << sign;
    }

    bool says(const Cues& cues) const
    {
        return std::ranges::any_of(m_phrases, [&](const Phrase* phrase) { return phrase->is(cues); });
    }

    /// The phrase before this one, past articles and conditions.
    const Phrase& leadOf(std::size_t at) const
    {
        static const Phrase stop{.cues = Cue::Stop};
        while (at > 0
               && (m_phrases[at - 1]->isCondition() || m_phrases[at - 1]->is(Cue::Distinct)
                   || (m_phrases[at - 1]->is(Cue::Skip)
                       && Vocabulary::instance().isSmallWord(m_lattice.word(m_phrases[at - 1]->begin)))))
            --at;
        return at > 0 ? *m_phrases[at - 1] : stop;
    }

    bool countsUnasked() const
    {
        return !m_figures.empty() && !says({Cue::Count, Cue::Common, Cue::Rare, Cue::Share, Cue::Rate})
               && std::ranges::all_of(m_figures, [](const Term& figure) { return figure.op == Op::Count; });
    }

    void checkIdleWord(const Phrase& word)
    {
        const QString text = m_lattice.words(word.begin, word.end);
        if (!word.is(idle) || word.length() > 1 || Vocabulary::instance().isSmallWord(text)
            || (word.is(Cue::Show) && m_lattice.startsSentence(word.begin)))
            return;
        bool namesRows = false;
        bool namesOther = false;
        for (const Phrase& other : m_lattice.phrases) {
            if (!other.isTerm() || !other.covers(word) || tableOf(*other.term) < 0 || other.cost > 1.2)
                continue;
            const bool used = anyPart(*other.term, [&](const Term& part) {
                return part.is(Kind::Column) && contains(m_reading.columnsUsed, part.column);
            });
            namesRows = namesRows || other.is(Kind::Rows);
            namesOther = namesOther || (!other.is(Kind::Rows) && !used);
        }
        const bool measured = std::ranges::any_of(m_plan.allTerms(), [&](const Term& term) {
            return anyPart(term, [&](const Term& part) { return m_schema.isMeasure(part); });
        });
        flag(measured ? "idle name" : "idle name and no measure", namesOther);
        flag("idle file name", namesRows && !Vocabulary::instance().cues.contains(text));
        flag("idle verb", word.is(Cue::Verb));
        flag("idle verb and count unasked", word.is(Cue::Verb) && countsUnasked());
        flag("idle payment", word.is({Cue::Pays, Cue::Gains}) && !measured);
    }

    void checkName(std::size_t at)
    {
        const Phrase& name = *m_phrases[at];
        const Term& term = *name.term;
        const auto holds = [&](const Term& whole) {
            return anyPart(whole, [&](const Term& part) { return part == term; });
        };
        const bool first =
            std::none_of(m_phrases.begin(), m_phrases.begin() + std::ptrdiff_t(at), [](const Phrase* phrase) {
                return phrase->isTerm() && !phrase->isCondition() && !phrase->is(Kind::Constant);
            });
        const bool listed =
            first
            || leadOf(at).is(groupingWords | Cues{Cue::And, Cue::Comma, Cue::Which, Cue::Show, Cue::Stop});
        const bool ranked = m_plan.draft.ranking && m_plan.draft.ranking->subject == term;
        const bool grouped =
            m_plan.isSummary()
            && (std::ranges::any_of(m_plan.groups, holds)
                || (name.is(Kind::Rows) && contains(m_plan.draft.targets + m_plan.draft.groups, term)
                    && !contains(m_figures, aggregate(Op::Count, term))));
        flag("group unasked", grouped && !listed && !ranked && !name.isCondition());
        flag("verb shown",
             name.verbal && m_schema.isDimension(term) && std::ranges::any_of(m_plan.columns(), holds));
        flag("loose date shown", m_schema.isDate(term) && name.cost > 0.3 && !name.is(Kind::When)
                                     && std::ranges::any_of(m_plan.columns(), holds));
        flag("named twice",
             !name.is(Kind::Constant) && std::ranges::count_if(m_phrases, [&](const Phrase* other) {
                                             return other->isTerm() && other->term == term;
                                         }) > 1);
        flag("singular counted", name.is(Kind::Rows) && !name.plural && countsUnasked()
                                     && contains(m_figures, aggregate(Op::Count, term)));
        flag("loose rows counted",
             name.is(Kind::Rows) && name.cost > 0.45 && contains(m_figures, aggregate(Op::Count, term)));
        const Column* column = m_schema.columnIn(term);
        const bool inSingular =
            column && name.plural && m_schema.isMeasure(term)
            && !Vocabulary::instance().units.contains(singular(m_lattice.word(name.end - 1)))
            && !column->name.contains(m_lattice.word(name.end - 1), Qt::CaseInsensitive);
        const bool countsCases = column
                                 && (m_schema.tally(tableOf(term)) == term
                                     || m_schema.words(term.column) == QStringList{"population"});
        flag("plural of a measure", inSingular && column->type == ValueType::Integer && !countsCases);
        const bool adjoins = at > 0 && m_phrases[at - 1]->isTerm() && m_phrases[at - 1]->is(Kind::Column)
                             && name.is(Kind::Column);
        flag("names adjoin", adjoins);
        flag("year as number", name.is(Kind::Constant) && yearIn(m_lattice.word(name.begin)) > 0
                                   && m_schema.lastDay().isValid());
    }

    void checkFigures()
    {
        for (const Term& figure : m_figures) {
            const Term& of = figure.args[0];
            const bool unsaid =
                (figure.op == Op::Average && !says(Cue::Average))
                || (figure.op == Op::Sum && !says({Cue::Sum, Cue::InTotal, Cue::HowMuch, Cue::Count}));
            flag("average unasked", unsaid && figure.op == Op::Average && !contains(m_plan.asides, figure)
                                        && !m_reading.followsUp);
            flag("average of money unasked", unsaid && figure.op == Op::Average
                                                 && m_schema.unit(of).kind == Unit::Kind::Money
                                                 && m_schema.holdsEvents(m_schema.home(of)));
            flag("total guessed", unsaid && m_schema.mayAddUp(of) && m_plan.asides.empty());
            flag("figure of figures", !figure.per.empty());
            const Column* counted = figure.op == Op::Count ? m_schema.columnIn(of) : nullptr;
            flag("numbers counted", counted && !counted->profile.unique && isNumeric(counted->type)
                                        && m_schema.words(of.column).size() == 1);
            const bool repeats =
                counted && !counted->profile.unique && !m_plan.draft.distinct && counted->role != Role::Key;
            const bool names = repeats
                               && (m_schema.words(of.column).endsWith("name")
                                   || Vocabulary::instance().anyIsA("people", m_schema.words(of.column)));
            flag(names ? "names counted" : "values counted", repeats);
            const Table* table =
                figure.op == Op::Count && of.is(Kind::Rows) ? &m_schema.table(tableOf(of)) : nullptr;
            const std::optional<ColumnId> date = table ? m_schema.dateFor(tableOf(of)) : std::nullopt;
            flag("periods counted",
                 date && date->table == tableOf(of)
                     && (contains(table->key, date->column) || m_schema.repeatsEvenly(*date)));
        }
        flag("totals counted", std::ranges::any_of(m_figures, [&](const Term& figure) {
                 return figure.op == Op::Count && figure.args[0].is(Kind::Rows)
                        && m_schema.holdsTotals(tableOf(figure));
             }));
        flag("two kinds of summary unasked", !says({Cue::Average, Cue::Sum}) && m_plan.asides.empty()
                                                 && contains(m_figures, Op::Sum, &Term::op)
                                                 && contains(m_figures, Op::Average, &Term::op));
        flag("count unasked", countsUnasked() && !m_reading.followsUp);
        flag("count for a total", countsUnasked() && says({Cue::Sum, Cue::HowMuch}) && !says(Cue::Running));
        flag("number of rows assumed",
             m_plan.draft.ranking && !m_plan.draft.ranking->count && m_plan.limit > 1);
    }

    void checkBounds()
    {
        // What a follow-up inherits was weighed when it was asked.
        if (m_reading.followsUp && std::ranges::none_of(m_phrases, [](const Phrase* phrase) {
                return phrase->is(Kind::Constant);
            }))
            return;
        anyPart(combine(Kind::And, m_plan.allTerms()), [&](const Term& bound) {
            if (!bound.is(Kind::Compare))
                return false;
            const Column* summed = bound.args[0].is(Kind::Aggregate, Op::Sum)
                                       ? m_schema.columnIn(bound.args[0].args[0])
                                       : nullptr;
            flag("total bounded unasked", summed && !says({Cue::Sum, Cue::InTotal}) && numberIn(bound.args[1])
                                              && numberIn(bound.args[1]) < toNumber(summed->profile.max));
            flag("bound out of range", summed && numberIn(bound.args[1]) > 0
                                           && numberIn(bound.args[1]) < toNumber(summed->profile.min));
            flag("bound out of range",
                 summed
                     && numberIn(bound.args[1]) > toNumber(summed->profile.max).value_or(0)
                                                      * double(m_schema.table(tableOf(bound)).rowCount));
            const Column* column = m_schema.columnIn(bound.args[0]);
            if (!column)
                return false;
            const bool named = std::ranges::any_of(
                m_phrases, [&](const Phrase* phrase) { return phrase->term == bound.args[0]; });
            const std::optional<double> value = numberIn(bound.args[1]);
            flag("bound on an unnamed column",
                 !named && !m_reading.followsUp && !m_schema.words(bound.args[0].column).contains("age"));
            flag("bound out of range",
                 value && value != 0
                     && (value < toNumber(column->profile.min) || value > toNumber(column->profile.max)));
            flag("bound on a name", column->role != Role::Measure && value);
            return false;
        });
    }

    void checkForm()
    {
        const Phrase& opening =
            **std::ranges::find_if(m_phrases.begin(), m_phrases.end() - 1, [](const Phrase* phrase) {
                return !phrase->is({Cue::Skip, Cue::Comma}) || phrase->is(Cue::Sum);
            });
        const bool oneFigure = m_plan.isSummary() && m_plan.groups.empty();
        const bool splits = says(groupingWords
                                 | Cues{Cue::Versus, Cue::Compare, Cue::Trend, Cue::Or, Cue::And, Cue::Than,
                                        Cue::Distribution, Cue::Chart, Cue::Change});
        const Terms& asked = m_plan.draft.targets;
        const bool onlyMeasures = !asked.empty() && std::ranges::all_of(asked, [&](const Term& target) {
            return m_schema.isQuantity(target);
        });
        flag("rows for a figure", opening.is({Cue::Count, Cue::HowMuch, Cue::Sum, Cue::Average, Cue::Share})
                                      && !oneFigure && !splits);
        flag("figure for things", opening.is({Cue::Who}) || (opening.is(Cue::Which) && m_plan.draft.asksWhich)
                                      ? oneFigure
                                      : false);
        flag("list for groups", !m_plan.isSummary() && !m_plan.draft.groups.empty() && !m_plan.draft.ranking);
        flag("list of measures", !m_plan.isSummary() && onlyMeasures
                                     && m_plan.shape == ResultMeaning::Shape::Listing
                                     && !m_plan.draft.ranking);
        flag("list unasked", !m_plan.isSummary() && !m_plan.draft.ranking
                                 && !says({Cue::Show, Cue::Which, Cue::Who, Cue::That, Cue::Have})
                                 && m_plan.shape == ResultMeaning::Shape::Listing);
        flag("list of nothing named", asked.empty() && !m_plan.isSummary());
        flag("figure for a scatter", oneFigure && m_figures.size() > 1 && says({Cue::Chart, Cue::Plot}));
        flag("figure for a chart", oneFigure && says({Cue::Chart, Cue::Plot, Cue::Versus}));
        flag("figures unasked", oneFigure && asked.size() > 1 && std::ranges::none_of(asked, isAggregated));
        flag("figures of two kinds", asked.size() > 1 && onlyMeasures
                                         && std::ranges::any_of(asked, isAggregated)
                                         && !std::ranges::all_of(asked, isAggregated));
        flag("more groups than asked",
             m_plan.isSummary()
                 && std::ssize(m_plan.draft.groups)
                            + std::ranges::count_if(asked,
                                                    [&](const Term& target) {
                                                        return m_schema.isDimension(target)
                                                               && !target.is(Kind::Rows);
                                                    })
                        > 1
                 && !says({Cue::And, Cue::Comma}) && m_plan.limitPer.empty());
    }

    const Schema& m_schema;
    const Lattice& m_lattice;
    const Reading& m_reading;
    const Plan& m_plan;
    const std::vector<const Phrase*>& m_phrases;
    Terms m_figures;
    QStringList m_signs;
};

} // namespace

QStringList signsOfMisreading(const Schema& schema, const Lattice& lattice, const Reading& reading)
{
    return Inspector(schema, lattice, reading).inspect();
}

} // namespace querent::planner
