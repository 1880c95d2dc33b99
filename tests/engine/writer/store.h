#pragma once

#include "engine/pipeline/ask.h"
#include "tests/support/fake_service.h"
#include "tests/support/test.h"

namespace querent::test {

/// A small SQLite database, open for questions.
struct Store {
    static constexpr const char* script = R"(
create table customers (id integer primary key, name text, region text, vip text, secret_code text);
create table products (id integer primary key, title text, category text, price integer);
create table orders (id integer primary key, customer_id integer references customers(id), placed date,
                     status text, shipping integer);
create table order_lines (order_id integer references orders(id), product_id integer references products(id),
                          quantity integer);
insert into customers values (1, 'Quillfeather', 'North', 'Y', 'XK-7731'), (2, 'Ostrovski', 'North', 'N', 'XK-9902'),
                             (3, 'Marchetti', 'South', 'N', 'XK-1204'), (4, 'Wu-Tanaka', 'West', 'Y', 'XK-5518');
insert into products values (1, 'Zarzaparrilla', 'Drinks', 7), (2, 'Oolong', 'Drinks', 4), (3, 'Biscotti', 'Snacks', 3);
insert into orders values (1, 1, '2023-11-05', 'Delivered', 5), (2, 1, '2024-01-15', 'Delivered', 8),
                          (3, 2, '2024-03-20', 'Refunded', 5), (4, 3, '2024-03-28', 'Delivered', 12),
                          (5, 3, '2025-02-01', 'Refunded', 61873);
insert into order_lines values (1, 1, 2), (1, 2, 1), (2, 1, 4), (3, 3, 10), (3, 2, 1), (4, 2, 6), (5, 3, 1);
)";

    /// Asks the model of a FakeService, with the planner off.
    Request question(const QString& text) const
    {
        return {.text = text, .dataset = dataset, .options = {.model = "openai:test", .usePlanner = false}};
    }

    Scratch scratch;
    QString path = scratch.sqlite("store.sqlite", script);
    DatasetHandle dataset = *openDataset({path});
};

inline QByteArrayList writingEach(const QStringList& statements)
{
    QByteArrayList responses;
    for (const QString& sql : statements)
        responses << FakeService::writing(sql);
    return responses;
}

inline QString firstCell(const Answer& answer)
{
    return answer.table && answer.table->rowCount() > 0 ? toText(answer.table->at(0, 0)) : answer.message;
}

} // namespace querent::test
