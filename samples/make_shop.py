#!/usr/bin/env python3
"""Writes shop/*.csv: three years of an invented coffee wholesaler, the same on every run."""

import calendar
import csv
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

FIRST_DAY = date(2024, 1, 1)
LAST_DAY = date(2026, 12, 31)
CUSTOMERS = 160
ORDERS_A_DAY = 3.6
PRICE_RISE = (date(2025, 7, 1), 1.05)

# Each region's size at the start, and its growth a year.
REGIONS = {"North": (1.2, 1.06), "South": (1.0, 0.96), "East": (0.9, 1.14), "West": (0.7, 1.42)}
# Each segment's share of customers, and the size of its orders.
SEGMENTS = {"Cafe": (5, 1.0), "Restaurant": (3, 0.8), "Hotel": (1, 2.2), "Office": (2, 0.6)}
SEASON = [0.85, 0.88, 0.97, 1.0, 1.02, 0.95, 0.88, 0.84, 1.05, 1.12, 1.28, 1.2]
WEEKDAY = [1.4, 1.3, 1.2, 1.15, 1.1, 0.55, 0.3]

ADJECTIVES = "Wobbly Velvet Sleepy Dapper Tartan Giddy Clockwork Bashful Paisley Whistling Lunar Polka".split()
ANIMALS = ("Walrus Axolotl Wombat Narwhal Tapir Pangolin Okapi Quokka Capybara Puffin Gecko Marmot Ibex "
           "Lemur Dodo Manatee").split()
TRADES = {"Cafe": "Cafe", "Restaurant": "Bistro", "Hotel": "Inn", "Office": "Works"}


@dataclass(frozen=True)
class Product:
    name: str
    category: str
    price: float
    cost: float
    popularity: float
    usual_quantity: int
    summer_factor: float = 1.0


PRODUCTS = [
    Product("House Blend", "Coffee", 18.0, 10.4, 14, 9),
    Product("Espresso Roast", "Coffee", 21.5, 12.1, 12, 8),
    Product("Highland Single Origin", "Coffee", 29.0, 17.8, 5, 5),
    Product("Decaf Blend", "Coffee", 19.5, 12.6, 4, 4),
    Product("Cold Brew Pack", "Coffee", 24.0, 11.9, 3, 6, 4.0),
    Product("Breakfast Tea", "Tea", 12.0, 5.2, 7, 6, 0.7),
    Product("Green Tea", "Tea", 14.5, 6.6, 4, 4),
    Product("Spiced Chai", "Tea", 16.0, 7.4, 4, 5, 0.4),
    Product("Peach Iced Tea", "Tea", 11.0, 4.5, 2, 7, 4.5),
    Product("Vanilla Syrup", "Syrups", 8.5, 3.1, 5, 6),
    Product("Caramel Syrup", "Syrups", 8.5, 3.2, 5, 6),
    Product("Gingerbread Syrup", "Syrups", 9.5, 3.6, 3, 6, 0.1),
    Product("Almond Biscotti", "Snacks", 15.0, 8.9, 4, 5),
    Product("Oat Cookies", "Snacks", 13.0, 7.5, 5, 6),
    Product("Chocolate Squares", "Snacks", 22.0, 13.4, 3, 4, 0.5),
    Product("Paper Cups", "Supplies", 32.0, 24.5, 8, 3),
    Product("Filter Papers", "Supplies", 6.5, 3.9, 5, 7),
    Product("Cleaning Tablets", "Supplies", 17.0, 9.3, 3, 2),
    Product("Milk Jug", "Equipment", 26.0, 14.0, 1.5, 2),
    Product("Burr Grinder", "Equipment", 420.0, 295.0, 0.6, 1),
    Product("Batch Brewer", "Equipment", 640.0, 470.0, 0.3, 1),
    Product("Espresso Machine", "Equipment", 1850.0, 1420.0, 0.12, 1),
]


@dataclass(frozen=True)
class Customer:
    number: int
    name: str
    segment: str
    region: str
    joined: date
    appetite: float


@dataclass(frozen=True)
class Order:
    number: int
    customer: Customer
    day: date
    channel: str
    status: str
    shipping: float


@dataclass(frozen=True)
class Item:
    order: Order
    product_number: int
    quantity: int
    price: float

    @property
    def revenue(self) -> float:
        return self.quantity * self.price


def years_in(day: date) -> float:
    return (day - FIRST_DAY).days / 365


def demand(region: str, day: date) -> float:
    """The orders that a region is expected to place on an average weekday of that month."""
    size, growth = REGIONS[region]
    return float(ORDERS_A_DAY / len(REGIONS) * size * growth ** years_in(day) * SEASON[day.month - 1])


def make_customers(rng: random.Random) -> Iterator[Customer]:
    names = rng.sample([f"{a} {b}" for a in ADJECTIVES for b in ANIMALS], CUSTOMERS)
    for number, name in enumerate(names, 1):
        segment = rng.choices(list(SEGMENTS), [share for share, _ in SEGMENTS.values()])[0]
        joined = FIRST_DAY + timedelta(rng.randint(-1100, 950))
        # A few sign up and never order.
        appetite = 0 if number % 27 == 0 else rng.lognormvariate(0, 0.7)
        yield Customer(number, f"{name} {TRADES[segment]}", segment, rng.choice(list(REGIONS)), joined, appetite)


def make_orders(rng: random.Random, customers: list[Customer]) -> Iterator[Order]:
    number = 10000
    for offset in range((LAST_DAY - FIRST_DAY).days + 1):
        day = FIRST_DAY + timedelta(offset)
        for region in REGIONS:
            buyers = [c for c in customers if c.region == region and c.joined <= day]
            count = int(demand(region, day) * WEEKDAY[day.weekday()] + rng.random())
            for customer in rng.choices(buyers, [c.appetite for c in buyers], k=count):
                number += 1
                channel = rng.choices(["Online", "Phone", "Sales rep"], [4 + 2 * years_in(day), 3, 2.5])[0]
                status = rng.choices(["Delivered", "Returned"], [96, 6 if channel == "Online" else 2])[0]
                yield Order(number, customer, day, channel, status, rng.choice([0, 6.5, 6.5, 9, 14.5]))


def make_items(rng: random.Random, order: Order) -> Iterator[Item]:
    summer = order.day.month in (6, 7, 8)
    weights = [p.popularity * (p.summer_factor if summer else 1) for p in PRODUCTS]
    rise = 1 if order.day >= PRICE_RISE[0] else 1 / PRICE_RISE[1]
    for index in sorted(set(rng.choices(range(len(PRODUCTS)), weights, k=rng.randint(1, 4)))):
        product = PRODUCTS[index]
        size = SEGMENTS[order.customer.segment][1] * rng.uniform(0.5, 1.5)
        quantity = 1 if product.usual_quantity == 1 else max(1, round(product.usual_quantity * size))
        yield Item(order, index + 1, quantity, round(product.price * rise, 2))


def make_targets(rng: random.Random, items: list[Item]) -> Iterator[tuple[date, str, str]]:
    """Targets follow expected demand, so each region beats some and misses others."""
    revenue = Counter[str]()
    for item in items:
        revenue[item.order.customer.region] += round(item.revenue)
    months = [date(year, month, 1) for year in range(FIRST_DAY.year, LAST_DAY.year + 1) for month in range(1, 13)]
    for region, ambition in zip(REGIONS, (1.0, 1.08, 0.99, 0.93)):
        expected = [demand(region, m) * calendar.monthrange(m.year, m.month)[1] for m in months]
        for month, share in zip(months, expected):
            target = revenue[region] * share / sum(expected) * ambition * rng.uniform(0.97, 1.03)
            yield month, region, money(round(target, -2))


def money(amount: float) -> str:
    return f"${amount:.2f}"


def write(name: str, header: str, rows: Iterable[Iterable[object]]) -> None:
    with (Path(__file__).parent / "shop" / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(header.split())
        writer.writerows(rows)


def main() -> None:
    rng = random.Random(2024)
    customers = list(make_customers(rng))
    orders = list(make_orders(rng, customers))
    items = [item for order in orders for item in make_items(rng, order)]
    write("customers", "customer_id customer_name segment region signup_date",
          ((c.number, c.name, c.segment, c.region, c.joined) for c in customers))
    write("products", "product_id product_name category list_price unit_cost",
          ((n, p.name, p.category, money(p.price), money(p.cost)) for n, p in enumerate(PRODUCTS, 1)))
    write("orders", "order_id customer_id order_date channel status shipping_fee",
          ((o.number, o.customer.number, o.day, o.channel, o.status, money(o.shipping)) for o in orders))
    write("order_items", "order_id product_id quantity unit_price revenue",
          ((i.order.number, i.product_number, i.quantity, money(i.price), money(i.revenue)) for i in items))
    write("targets", "month region revenue_target", sorted(make_targets(rng, items)))


if __name__ == "__main__":
    main()
