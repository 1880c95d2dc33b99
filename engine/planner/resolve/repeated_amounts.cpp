#include "engine/planner/resolve/resolution.h"

#include "engine/core/tr.h"
#include "engine/planner/link/documents.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

/// The document whose amount the figure would take once for each of its lines.
const Document* documentOf(const Resolution& r, const Term& figure)
{
    const bool countsRepeats = figure.op != Op::Count && figure.op != Op::Min && figure.op != Op::Max;
    if (!countsRepeats || !figure.args[0].is(Kind::Column) || !r.schema.isMeasure(figure.args[0]))
        return nullptr;
    const std::optional<Document>& document = documentIn(r.lexicon, tableOf(figure));
    return document && contains(document->amounts, figure.args[0].column) ? &*document : nullptr;
}

/// The same figure, worked out for each document first.
std::optional<Term> byDocument(const Resolution& r, const Term& figure, const Term& key)
{
    const bool addsUp =
        figure.op == Op::Sum
        || (figure.op == Op::Count && (figure.args[0].is(Kind::Rows) || figure.args[0] == key));
    if (!documentOf(r, figure) && !addsUp)
        return std::nullopt;
    Term each = figure;
    each.op = documentOf(r, figure) ? Op::Max : figure.op;
    each.values.clear();
    each.label.clear();
    const Term nested{.kind = Kind::Aggregate,
                      .op = addsUp ? Op::Sum : figure.op,
                      .values = figure.values,
                      .args = {each},
                      .per = {key}};
    return labelled(nested, describe(r.schema, figure), r.schema.unit(figure));
}

} // namespace

void takeAmountsOnce(Resolution& r)
{
    Terms figures;
    for (const Term& figure : aggregatesIn(r.plan.outputs + r.plan.groupFilters))
        figures = figures + (figure.per.empty() ? Terms{figure} : aggregatesIn(figure.args));
    const auto repeated =
        std::ranges::find_if(figures, [&](const Term& figure) { return documentOf(r, figure); });
    if (repeated == figures.end())
        return;
    const Document& document = *documentOf(r, *repeated);
    const Term key = columnTerm(document.key);
    const QString fact =
        Tr::tr("%1 is repeated on every line of one %2")
            .arg(r.schema.columnIn(repeated->args[0])->name, r.schema.words(document.key).first());
    const bool splitsDocuments =
        anyPart(combine(Kind::And, r.plan.groups + r.plan.hiddenGroups), [&](const Term& part) {
            return part.is(Kind::Column) && contains(document.details, part.column);
        });
    if (splitsDocuments) {
        r.cost += 0.9;
        return r.impossible(Tr::tr("%1, so it cannot be split by what differs between the lines.").arg(fact));
    }
    if (r.schema.column(document.key).profile.missing > 0)
        return r.impossible(
            Tr::tr("%1, and some lines have no %2, so it is unclear which amounts are repeats.")
                .arg(fact, r.schema.column(document.key).name));
    r.notes << Tr::tr("%1, so it is taken once for each.").arg(fact);
    for (const Term& figure : figures) {
        const std::optional<Term> once = byDocument(r, figure, key);
        if (!once)
            return r.impossible(
                Tr::tr("%1, so ask for it apart from %2.").arg(fact, describe(r.schema, figure)));
        r.plan.replaceFigure(figure, *once);
    }
}

} // namespace querent::planner
