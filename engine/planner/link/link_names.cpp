#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

constexpr double nameCost = 0.1;
constexpr double conceptCost = 0.38;
constexpr double worthTelling = 0.5;

Cue opposite(Cue cue)
{
    switch (cue) {
    case Cue::High: return Cue::Low;
    case Cue::Low: return Cue::High;
    case Cue::Greater: return Cue::Less;
    case Cue::Less: return Cue::Greater;
    default: return cue;
    }
}

class NameLinker {
public:
    NameLinker(const Lexicon& lexicon, Lattice& lattice)
        : m_lexicon(lexicon), m_schema(lexicon.schema), m_lattice(lattice)
    {
    }

    void link()
    {
        linkExactNames();
        linkSchemaWords();
        linkDenials();
        linkClassifiers();
        linkConcepts();
        linkImplied();
        linkLabels();
        linkScales();
        linkRowWords();
        forEachEntry(m_lattice, m_lexicon.glossary, [&](int begin, int end, const Term& term) {
            add({.begin = begin, .end = end, .term = term, .cost = -0.3});
        });
        preferColumns();
        preferRepeats();
        preferNamesToValues();
    }

private:
    void add(Phrase phrase)
    {
        const QString last = m_lattice.word(phrase.end - 1);
        const QString words = m_lattice.words(phrase.begin, phrase.end);
        phrase.plural = singular(last) != last;
        phrase.determined = QStringList{"the", "a", "an", "all", "some", "any", "our"}.contains(
            m_lattice.word(phrase.begin - 1));
        const bool participle = phrase.end == phrase.begin + 1 && last.endsWith(u"ed")
                                && !last.endsWith(u"eed") && last.size() > 4;
        phrase.verbal = (participle || Vocabulary::instance().cues.value(words).contains(Cue::Verb))
                        && phrase.cost > 0.2 && !m_schema.isFlag(*phrase.term);
        if (const int table = tableOf(*phrase.term); table >= 0 && !phrase.is(Kind::Rows))
            phrase.cost += m_schema.standInCost(table);
        m_lattice.add(std::move(phrase));
    }

    void addAssumed(Phrase phrase)
    {
        if (!phrase.term->is(Kind::When) && !phrase.term->is(Kind::Rows)) {
            phrase.note =
                Tr::tr("“%1” was read as %2.")
                    .arg(m_lattice.typed(phrase.begin, phrase.end), describeExactly(m_schema, *phrase.term));
        }
        add(std::move(phrase));
    }

    void linkExactNames()
    {
        for (int at = 0; at < m_lattice.size(); ++at) {
            if (m_lattice.tokens[at].type != Token::Type::Name)
                continue;
            const auto named = [&](const QString& name) {
                return name.compare(m_lattice.tokens[at].raw, Qt::CaseInsensitive) == 0;
            };
            for (int table = 0; table < std::ssize(m_schema.catalog().tables); ++table) {
                const QString& tableName = m_schema.table(table).name;
                if (named(tableName))
                    m_lattice.add({.begin = at, .end = at + 1, .term = rowsOf(table), .cost = 0.05});
                for (const ColumnId id : m_schema.columnsOf(table)) {
                    if (named(m_schema.column(id).name) || named(tableName + '.' + m_schema.column(id).name))
                        m_lattice.add({.begin = at, .end = at + 1, .term = columnTerm(id)});
                }
            }
        }
    }

    void linkSchemaWords()
    {
        QStringList words;
        for (const Token& token : m_lattice.tokens) {
            static const QHash<QString, QString> signs{{"%", "percent"}, {"#", "number"}, {"&", "and"}};
            const bool plain = token.type == Token::Type::Word || token.type == Token::Type::Number;
            words << (plain ? token.word : signs.value(token.word));
        }
        for (Phrase phrase : m_lexicon.names.find(words, NameIndex::Reach::Related)) {
            phrase.cost += nameCost + (repeatsDate(*phrase.term) ? 0.4 : 0);
            const bool timeWord =
                phrase.is(Kind::Rows) && phrase.cost > 0.3
                && Vocabulary::instance().grains.contains(m_lattice.words(phrase.begin, phrase.end));
            if (timeWord || (phrase.isCondition() && !mayBeValue(phrase)))
                continue;
            phrase.cost += isHalfOfName(phrase) ? 0.3 : 0;
            // A table that only links two others is rarely what a part of its name means.
            if (phrase.is(Kind::Rows) && phrase.cost > nameCost
                && m_schema.table(tableOf(*phrase.term)).label.empty()
                && m_schema.graph().ancestors(tableOf(*phrase.term)).size() > 2)
                phrase.cost += 0.1;
            // "The number of cards" counts them, and is no card number.
            if (singular(m_lattice.word(phrase.begin)) == u"number"
                && m_lattice.word(phrase.begin + 1) == u"of" && phrase.is(Kind::Column)
                && !m_schema.isMeasure(*phrase.term))
                phrase.cost += 1;
            phrase.cost += m_schema.hasRole(*phrase.term, Role::Key) && phrase.cost > 0.4
                                   && !m_lattice.word(phrase.end - 1).startsWith(u"id")
                               ? 0.04
                               : 0;
            if (m_schema.isMeasure(*phrase.term) && m_schema.columnIn(*phrase.term)->profile.distinct == 1
                && phrase.cost > 0.2)
                phrase.cost += 0.4;
            if (isEventOfDate(phrase))
                phrase.cost -= 0.5;
            if (phrase.is(Kind::Rows) && phrase.cost > 0.5 && m_lattice.word(phrase.end - 1).endsWith(u"ed"))
                phrase.cost += 0.15;
            if (phrase.cost > worthTelling + nameCost || (phrase.isCondition() && phrase.cost > 0.4))
                addAssumed(phrase);
            else
                add(phrase);
        }
        // What a lone file is called says nothing about which of its rows are meant.
        for (const Phrase& phrase : Phrases(m_lattice.phrases)) {
            if (phrase.is(Kind::Rows) && m_schema.catalog().tables.size() == 1
                && !m_lattice.namesColumn(phrase.begin, phrase.end))
                m_lattice.add({.begin = phrase.begin, .end = phrase.end, .cues = Cue::Skip, .cost = 0.2});
        }
    }

    /// A column of month numbers says less than the date beside it, which also has the year.
    bool repeatsDate(const Term& term) const
    {
        if (!term.is(Kind::Column) || m_schema.isDate(term) || m_schema.isMeasure(term))
            return false;
        const auto grain = Vocabulary::instance().grains.find(m_schema.words(term.column).join(' '));
        const std::vector<ColumnId> dates = m_schema.dates(term.column.table);
        return grain != Vocabulary::instance().grains.end() && grain->grain != TimeGrain::HourOfDay
               && !dates.empty() && isCalendar(m_schema.column(dates.front()).type);
    }

    /// "Name" by itself is a person's whole name, not the first or the last.
    bool isHalfOfName(const Phrase& phrase) const
    {
        const bool bare = phrase.is(Kind::Column) && singular(m_lattice.word(phrase.begin)) == u"name"
                          && phrase.end == phrase.begin + 1;
        return bare && m_schema.table(tableOf(*phrase.term)).label.size() > 1;
    }

    /// "Name" is whatever names the rows of a table that the question mentions.
    void linkLabels()
    {
        for (const Run& run : m_lattice.runs) {
            if (run.singular != u"name" && run.singular != u"full name")
                continue;
            for (const int table : m_lattice.namedTables()) {
                const Terms names = m_schema.names(rowsOf(table));
                const bool labelled =
                    names != m_schema.identity(rowsOf(table)) || !m_schema.table(table).label.empty();
                add({.begin = run.begin,
                     .end = run.end,
                     .term = labelled && names.size() == 1 ? names[0] : rowsOf(table),
                     .cost = labelled ? 0.2 : 0.9});
            }
        }
    }

    /// "Wind speed" for a column called wind, "weather type" for one called weather.
    void linkClassifiers()
    {
        const Vocabulary& vocabulary = Vocabulary::instance();
        for (Phrase phrase : Phrases(m_lattice.phrases)) {
            const Column* column = phrase.isTerm() ? m_schema.columnIn(*phrase.term) : nullptr;
            const QString next = singular(m_lattice.word(phrase.end));
            if (!column || phrase.cost > 0.6)
                continue;
            if (m_lattice.word(phrase.begin - 1) == u"current"
                && m_schema.additivity(*phrase.term) == Additivity::Snapshot)
                add({.begin = phrase.begin - 1,
                     .end = phrase.end,
                     .term = phrase.term,
                     .cost = phrase.cost + 0.2});
            const bool contact = next == u"address" && m_schema.words(phrase.term->column).contains("email");
            if (contact
                || (column->role == Role::Measure
                        ? vocabulary.isA("measuring", next)
                        : column->role == Role::Category && vocabulary.isA("sorting", next))) {
                ++phrase.end;
                phrase.cost += contact ? 0 : 0.35;
                add(phrase);
            }
        }
    }

    /// A word that names a table or column is not also a part of some value.
    void preferNamesToValues()
    {
        const Phrases all = m_lattice.phrases;
        for (Phrase& value : m_lattice.phrases) {
            const bool named = value.is(Kind::OneOf) && tableOf(*value.term) >= 0
                               && std::ranges::any_of(all, [&](const Phrase& name) {
                                      return (name.is(Kind::Rows) || name.is(Kind::Column))
                                             && name.cost < std::min(value.cost > 0.7 ? 0.6 : 0.3, value.cost)
                                             && name.begin <= value.begin && name.end >= value.end;
                                  });
            value.cost += !named ? 0 : value.cost > 0.7 ? 2 : 0.3;
        }
    }

    /// "Each type", after "card type codes", is that column again.
    void preferRepeats()
    {
        for (Phrase& brief : m_lattice.phrases) {
            for (const Phrase& full : m_lattice.phrases) {
                const bool repeats = brief.is(Kind::Column) && full.term == brief.term && full.isTerm()
                                     && full.cost < 0.3
                                     && (full.end <= brief.begin || full.begin >= brief.end)
                                     && full.end - full.begin > brief.end - brief.begin;
                const bool exactElsewhere =
                    repeats && std::ranges::any_of(m_lattice.phrases, [&](const Phrase& other) {
                        return other.isTerm() && other.begin == brief.begin && other.end == brief.end
                               && other.cost < 0.15;
                    });
                if (repeats && !exactElsewhere
                    && m_lattice.words(full.begin, full.end)
                           .contains(singular(m_lattice.word(brief.end - 1))))
                    brief.cost = std::min(brief.cost, 0.2);
            }
        }
    }

    /// "Shipped" stands for the ship date, where "ship" may not.
    bool isEventOfDate(const Phrase& phrase) const
    {
        const QString last = m_lattice.word(phrase.end - 1);
        const bool past =
            last.endsWith(u"ed") || last == u"paid" || last == u"sold" || last == u"born" || last == u"due";
        return past && phrase.cost > 0.65 && m_schema.hasRole(*phrase.term, Role::Time);
    }

    /// Meanings that follow from a linked column: the things that it refers to, or its having a value.
    void linkImplied()
    {
        for (Phrase phrase : Phrases(m_lattice.phrases)) {
            if (phrase.is(Kind::Rows) && tableOf(*phrase.term) >= 0)
                linkImpliedByRows(phrase);
            if (!phrase.is(Kind::Column))
                continue;
            const Term column = *phrase.term;
            if (m_schema.hasRole(column, Role::Time) && m_schema.columnIn(column)->profile.missing > 0
                && m_lattice.word(phrase.end - 1).endsWith(u"ed")) {
                Phrase happened = phrase;
                happened.term = negate(combine(Kind::Missing, {column}));
                happened.cost += 0.15;
                m_lattice.add(happened);
            }
            linkReferred(phrase);
        }
    }

    /// "Support rep", for a column of ids, means the people that it refers to.
    void linkReferred(Phrase phrase)
    {
        const Vocabulary& vocabulary = Vocabulary::instance();
        const std::optional<int> index = m_schema.reference(phrase.term->column);
        QStringList said = m_lattice.words(phrase.begin, phrase.end).split(' ');
        std::ranges::transform(said, said.begin(), singular);
        const bool asksForId = vocabulary.anyIsA("identifying", said) || vocabulary.anyIsA("describing", said)
                               || vocabulary.anyIsA("naming", said);
        if (!index || asksForId || phrase.cost > 0.65)
            return;
        const Join& join = m_schema.catalog().joins[*index];
        if (join.parent == join.child)
            return;
        const bool opaque = m_schema.isNumber(*phrase.term) || m_schema.hasRole(*phrase.term, Role::Key);
        phrase.via = *index;
        phrase.term = rowsOf(join.parent);
        phrase.cost =
            std::max(0.16,
                     phrase.cost
                         - (Vocabulary::instance().anyIsA(
                                "identifying", m_schema.words(ColumnId{join.child, join.childColumns[0]}))
                                ? 0.4
                                : 0))
            + (opaque && !m_schema.table(join.parent).label.empty() ? -0.05 : 0.1);
        phrase.note.clear();
        m_lattice.add(phrase);
    }

    void linkImpliedByRows(Phrase phrase)
    {
        const int table = tableOf(*phrase.term);
        const bool overTime = std::ranges::any_of(m_lattice.phrases, [](const Phrase& other) {
            return other.term && (other.term->is(Kind::TimePart) || other.term->is(Kind::Within));
        });
        if (m_lattice.word(phrase.begin - 1) == u"new" && overTime && !m_schema.dates(table).empty()
            && phrase.cost < 0.3) {
            Phrase dated = phrase;
            --dated.begin;
            dated.cost += 0.5;
            m_lattice.add(dated);
        }
        if (singular(m_lattice.word(phrase.end)) == u"member" && phrase.cost < 0.5) {
            Phrase people = phrase;
            ++people.end;
            people.cost += 0.3;
            add(people);
        }
        const std::optional<Term> money =
            Vocabulary::instance().isA("monetary", singular(m_lattice.word(phrase.end - 1))) ? ownMoney(table)
                                                                                             : std::nullopt;
        if (money && !m_lattice.namesColumn(phrase.begin, phrase.end)) {
            phrase.term = money;
            phrase.cost = std::max(0.05, phrase.cost - 0.02);
            addAssumed(phrase);
        }
    }

    std::optional<Term> ownMoney(int table) const
    {
        for (const char* word : {"money", "price"}) {
            for (const Sense& sense : findSenses(m_lexicon, Vocabulary::instance().concepts[word].first())) {
                if (m_schema.home(sense.term) == table)
                    return sense.term;
            }
        }
        std::vector<ColumnId> measures = m_schema.columnsOf(table);
        std::erase_if(measures, [&](ColumnId id) { return !m_schema.isMeasure(columnTerm(id)); });
        return measures.size() == 1 ? std::optional(columnTerm(measures[0])) : std::nullopt;
    }

    /// "Unassigned" and "unpaid" deny a flag, or say that a column has no value.
    void linkDenials()
    {
        for (int at = 0; at < m_lattice.size(); ++at) {
            if (!m_lattice.word(at).startsWith(u"un") || !m_lattice.word(at).endsWith('d')
                || m_lattice.word(at).size() < 6)
                continue;
            for (const Phrase& root :
                 m_lexicon.names.find({m_lattice.word(at).mid(2)}, NameIndex::Reach::Related)) {
                if (!root.is(Kind::Column)
                    || (!m_schema.isFlag(*root.term) && m_schema.columnIn(*root.term)->profile.missing == 0))
                    continue;
                const Term denied = m_schema.isFlag(*root.term) ? negate(m_schema.isSet(*root.term))
                                                                : combine(Kind::Missing, {*root.term});
                add({.begin = at, .end = at + 1, .term = denied, .cost = 0.4 + root.cost / 2});
            }
        }
    }

    bool mayBeValue(const Phrase& phrase) const
    {
        const auto isPlain = [](const Token& token) {
            return token.type == Token::Type::Number || Vocabulary::instance().cues.contains(token.word);
        };
        const bool onlyCues = std::all_of(m_lattice.tokens.begin() + phrase.begin,
                                          m_lattice.tokens.begin() + phrase.end, isPlain);
        const bool verb = Vocabulary::instance().cues.value(m_lattice.word(phrase.begin)).contains(Cue::Verb);
        return phrase.cost < 1.2 && (!onlyCues || (verb && phrase.cost < 0.4));
    }

    void linkConcepts()
    {
        const Vocabulary& vocabulary = Vocabulary::instance();
        forEachEntry(m_lattice, vocabulary.concepts,
                     [&](int begin, int end, const QList<QStringList>& meanings) {
                         double cost = conceptCost;
                         for (const QStringList& columns : meanings) {
                             const std::vector<Sense> senses = findSenses(m_lexicon, columns);
                             for (const Sense& sense : senses)
                                 addConcept(begin, end, sense, cost);
                             cost += senses.empty() ? 0 : 0.25;
                         }
                     });
        forEachEntry(
            m_lattice, vocabulary.abbreviations, [&](int begin, int end, const QStringList& meanings) {
                if (meanings.first().contains(' ')) {
                    for (const Sense& sense : findSenses(m_lexicon, meanings))
                        add({.begin = begin, .end = end, .term = sense.term, .cost = nameCost + sense.cost});
                }
            });
    }

    /// Whether the word names a thing that several rows of the table can belong to.
    bool namesGroupOfRows(int at, int table) const
    {
        return std::ranges::any_of(m_lattice.phrases, [&](const Phrase& phrase) {
            if (phrase.begin != at || phrase.end != at + 1 || !phrase.isTerm() || phrase.cost > 0.6
                || tableOf(*phrase.term) < 0)
                return false;
            if (phrase.is(Kind::Rows))
                return tableOf(*phrase.term) != table
                       && m_schema.graph().leadsToOne(table, tableOf(*phrase.term));
            return m_schema.hasRole(*phrase.term, Role::Key)
                   && !m_schema.columnIn(*phrase.term)->profile.unique && tableOf(*phrase.term) == table;
        });
    }

    void addConcept(int begin, int end, Sense sense, double cost)
    {
        // In "order value", the order may span several rows, and must then be read as a word of its own.
        if (end > begin + 1 && namesGroupOfRows(begin, tableOf(sense.term)))
            return;
        const bool spelledOut = m_lattice.namesColumn(begin, end) && !m_schema.isQuantity(sense.term);
        Phrase phrase{.begin = begin,
                      .end = end,
                      .term = sense.term,
                      .cost = cost + sense.cost + (spelledOut ? 1.5 : 0)};
        const QString words = m_lattice.words(begin, end);
        if (sense.term.is(Kind::Arithmetic))
            phrase.term->label = Vocabulary::instance().cues.contains(words) ? Tr::tr("amount") : words;
        addAssumed(phrase);
        // In "tracks that never sold", the verb stands for the rows that record it.
        const bool verb = Vocabulary::instance().cues.value(words).contains(Cue::Verb)
                          && Vocabulary::instance().isA("trading", words);
        if (verb && m_schema.isMeasure(sense.term) && m_schema.catalog().tables.size() > 1
            && sense.cost < 0.3)
            add({.begin = begin,
                 .end = end,
                 .term = rowsOf(m_schema.home(sense.term)),
                 .cost =
                     phrase.cost
                     + (m_schema.unit(sense.term).kind == Unit::Kind::Money || !sense.term.is(Kind::Column)
                            ? 0.2
                            : 0)});
    }

    void linkScales()
    {
        forEachEntry(m_lattice, Vocabulary::instance().scales,
                     [&](int begin, int end, const QList<Scale>& scales) {
                         double cost = 0.3;
                         for (const Scale& scale : scales) {
                             const std::vector<Sense> senses = findSenses(m_lexicon, scale.columns);
                             for (const Sense& sense : senses)
                                 addScale(begin, end, scale.cue, sense, cost);
                             cost += senses.empty() ? 0 : 0.3;
                         }
                     });
    }

    void addScale(int begin, int end, Cue cue, const Sense& sense, double cost)
    {
        Phrase phrase{.begin = begin,
                      .end = end,
                      .cues = sense.reversed ? opposite(cue) : cue,
                      .term = sense.term,
                      .cost = cost + sense.cost};
        // The "last" of "last name" is no superlative.
        const bool inName = std::ranges::any_of(m_lattice.phrases, [&](const Phrase& name) {
            return name.is(Kind::Column) && name.cost < 0.45 && name.begin <= begin && name.end >= end;
        });
        phrase.cost += inName ? 1.5 : 0;
        if (cue == Cue::None && (sense.reversed || m_lattice.word(begin - 1) != u"how"))
            return;
        // Of a day's lowest and highest readings, "coldest" means the first and "hottest" the second.
        if (sense.term.is(Kind::Column)) {
            const QStringList& name = m_schema.words(sense.term.column);
            const bool upper = name.contains("maximum") || name.contains("high");
            const bool lower = name.contains("minimum") || name.contains("min") || name.contains("low");
            if (phrase.is({Cue::High, Cue::Greater}) ? lower : phrase.is({Cue::Low, Cue::Less}) && upper)
                phrase.cost += 0.4;
        }
        addAssumed(phrase);
    }

    void linkRowWords()
    {
        forEachEntry(m_lattice, Vocabulary::instance().rowEvidence,
                     [&](int begin, int end, const QStringList& evidence) {
                         if (evidence.contains("*"))
                             return add({.begin = begin, .end = end, .term = rowsOf(-1), .cost = 0.55});
                         for (int table = 0; table < std::ssize(m_schema.catalog().tables); ++table) {
                             const bool fits =
                                 std::ranges::any_of(m_schema.columnsOf(table), [&](ColumnId id) {
                                     const QString name = ' ' + m_schema.words(id).join(' ') + ' ';
                                     return !m_schema.isPlanned(columnTerm(id))
                                            && std::ranges::any_of(evidence, [&](const QString& word) {
                                                   return name.contains(' ' + word + ' ');
                                               });
                                 });
                             const double cost = m_schema.catalog().tables.size() == 1 ? 0.5 : 0.75;
                             if (fits && !namesGroupOfRows(begin, table))
                                 add({.begin = begin,
                                      .end = end,
                                      .term = rowsOf(table),
                                      .cost = cost + m_schema.standInCost(table)});
                         }
                     });
    }

    /// "Sales" is an amount before it is the rows of a table called sales.
    void preferColumns()
    {
        for (Phrase& rows : m_lattice.phrases) {
            if (!rows.is(Kind::Rows) || wholeNumberAt(m_lattice, rows.begin - 1))
                continue;
            for (const Phrase& other : m_lattice.phrases) {
                const bool rival =
                    other.begin == rows.begin && other.end == rows.end && other.isTerm() && other.cost < 0.5;
                const bool counted =
                    m_lattice.word(rows.begin - 1) == u"many" || m_lattice.word(rows.begin - 2) == u"number";
                if (rival
                    && ((m_schema.isMeasure(*other.term) && (!counted || other.cost < 0.15))
                        || (other.is(Kind::Column) && other.cost < 0.15
                            && (!rows.plural || !m_schema.columnIn(*other.term)->profile.unique)))
                    && tableOf(*other.term) == tableOf(*rows.term))
                    rows.cost = std::max(rows.cost, other.cost + 0.05);
            }
        }
    }

    const Lexicon& m_lexicon;
    const Schema& m_schema;
    Lattice& m_lattice;
};

} // namespace

void linkNames(const Lexicon& lexicon, Lattice& lattice)
{
    NameLinker(lexicon, lattice).link();
}

} // namespace querent::planner
