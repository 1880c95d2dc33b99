#!/usr/bin/env python3
"""Writes insurance/insurance.sqlite: five years of an invented insurer, the same on every run."""

import random
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

FOLDER = Path(__file__).parent / "insurance"
FIRST_DAY = date(2022, 1, 1)
LAST_DAY = date(2026, 12, 31)
YEARS = range(FIRST_DAY.year, LAST_DAY.year + 1)
CUSTOMERS, AGENTS, UNDERWRITERS, ADJUSTERS, INVESTIGATORS, VENDORS = 560, 24, 8, 14, 6, 20
COMMISSION_RATE = 0.12
REDACTED = "[REDACTED]"

BIRDS = ("Heron Plover Avocet Kestrel Linnet Osprey Petrel Siskin Curlew Dunlin Fulmar Gannet Grebe Pipit "
         "Redpoll Shrike Tanager Vireo Wigeon Bittern").split()
STATES = {"California": 9, "Texas": 8, "Florida": 7, "Illinois": 4, "Ohio": 3, "Georgia": 3, "Arizona": 2,
          "Colorado": 2}
# Each make's typical value.
MAKES = {"Toyota": 24000, "Ford": 27000, "Honda": 22000, "Chevrolet": 26000, "Nissan": 19000, "Subaru": 23000,
         "BMW": 44000, "Tesla": 41000}
# Each loss type's peril group, and the days that it usually takes to settle.
LOSSES = {"Collision": ("Accident", 32), "Glass Breakage": ("Accident", 9), "Theft": ("Crime", 41),
          "Vandalism": ("Crime", 24), "Hail": ("Weather", 36), "Windstorm": ("Weather", 58),
          "Fire": ("Building", 96), "Water Damage": ("Building", 52), "Bodily Injury": ("Casualty", 135)}
COVERAGES = ["Liability", "Own Damage", "Medical Expenses", "Dwelling", "Contents", "Business Interruption"]
FRAUD_INDICATORS = ["Inflated invoice", "Inconsistent statement", "Loss soon after start", "Duplicate receipt"]


@dataclass(frozen=True)
class Line:
    """A line of business."""

    name: str
    share: int
    premium: float
    typical_claim: float
    fraud_chance: float
    losses: tuple[str, ...]
    coverages: tuple[str, ...]


LINES = [
    Line("Auto", 10, 1900, 3300, 0.17,
         ("Collision", "Collision", "Collision", "Glass Breakage", "Theft", "Hail", "Bodily Injury"),
         ("Liability", "Own Damage", "Medical Expenses")),
    Line("Homeowners", 6, 2600, 4800, 0.11, ("Water Damage", "Water Damage", "Windstorm", "Hail", "Fire", "Theft"),
         ("Dwelling", "Contents", "Liability")),
    Line("Renters", 3, 420, 560, 0.21, ("Theft", "Theft", "Water Damage", "Vandalism"), ("Contents", "Liability")),
    Line("Commercial", 2, 8800, 14000, 0.09, ("Fire", "Windstorm", "Vandalism", "Bodily Injury"),
         ("Liability", "Contents", "Business Interruption")),
]


@dataclass(frozen=True)
class Policy:
    number: int
    line: Line
    state: str
    start: date
    end: date
    # The value of each insured vehicle against the usual, by its id.
    vehicles: dict[int, float]
    property: int | None


@dataclass(frozen=True)
class Claim:
    number: int
    filed: date
    # When it was closed, or the last day of the data.
    last_day: date
    status: str
    amount: float


class Insurer:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        self.rng = random.Random(2022)
        self.rows = Counter[str]()
        self.sold = Counter[tuple[int, int]]()
        self.collected_cents = Counter[tuple[int, int]]()

    def add(self, table: str, *values: object) -> int:
        """Inserts a row under the table's next id. Amounts are rounded to cents."""
        self.rows[table] += 1
        cells = [str(v) if isinstance(v, date) else round(v, 2) if isinstance(v, float) else v for v in values]
        self.database.execute(f"INSERT INTO {table} VALUES (?{', ?' * len(cells)})", [self.rows[table], *cells])
        return self.rows[table]

    def pick(self, weights: dict[str, int]) -> str:
        return self.rng.choices(list(weights), list(weights.values()))[0]

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def around(self, typical: float, spread: float = 0.2) -> float:
        return typical * self.rng.lognormvariate(0, spread)

    def day(self, first: date, last: date) -> date:
        return first + timedelta(self.rng.randint(0, (last - first).days))

    def staff(self) -> None:
        names = iter(self.rng.sample([f"{initial}. {bird}" for initial in "ADJLMRST" for bird in BIRDS], 60))
        for _ in range(AGENTS):
            self.add("agents", next(names), self.pick({"Independent": 3, "Captive": 2, "Broker": 1}),
                     self.day(date(2012, 1, 1), FIRST_DAY))
        for _ in range(UNDERWRITERS):
            self.add("underwriters", next(names), self.rng.choice([250_000, 500_000, 2_000_000]))
        for _ in range(ADJUSTERS):
            self.add("adjusters", next(names), self.pick({"Junior": 2, "Senior": 3, "Principal": 1}),
                     self.day(date(2012, 1, 1), FIRST_DAY))
        for number in range(INVESTIGATORS):
            self.add("investigators", next(names), ["Field work", "Forensics", "Analytics"][number % 3])
        for number, bird in enumerate(BIRDS[:VENDORS]):
            trade = "Bodywork" if number % 2 else "Restoration"
            self.add("repair_vendors", f"{bird} {trade} Co", trade, self.pick(STATES))
        for name in COVERAGES:
            self.add("coverage_types", name)
        for name, (group, _) in LOSSES.items():
            self.add("loss_types", name, group)

    def customer(self) -> None:
        state, joined = self.pick(STATES), self.day(FIRST_DAY, date(2025, 6, 30))
        number = self.add("customers", f"Customer {self.rows['customers'] + 1:04}", REDACTED, REDACTED,
                          self.rng.randint(1945, 2003), state, joined)
        tier = self.pick({"Low": 5, "Medium": 3, "High": 2})
        risk = {"Low": 0.7, "Medium": 1.0, "High": 1.7}[tier]
        self.add("customer_risk_profiles", number, tier, min(850, round(self.rng.gauss(820 - 110 * risk, 40))),
                 self.day(date(LAST_DAY.year, 1, 1), LAST_DAY))
        for held in range(self.rng.choices([1, 2, 3], [6, 3, 1])[0]):
            policy = self.policy(number, state, self.day(joined, date(2026, 6, 30)) if held else joined, risk)
            for _ in range((policy.end - policy.start).days // 91):
                if self.chance(0.1 * risk):
                    self.claim(policy)

    def policy(self, customer: int, state: str, start: date, risk: float) -> Policy:
        line = self.rng.choices(LINES, [line.share for line in LINES])[0]
        agent = 1 + int(self.rng.triangular(0, AGENTS, AGENTS / 3))
        status = self.pick({"Active": 15, "Cancelled": 3, "Lapsed": 2})
        end = LAST_DAY if status == "Active" else self.day(start + timedelta(120), LAST_DAY)
        premium = round(self.around(line.premium) * (0.6 + 0.4 * risk))
        number = self.add("policies", f"PL-{self.rows['policies'] + 10001}", customer, agent,
                          self.rng.randint(1, UNDERWRITERS), line.name, status, start,
                          None if status == "Active" else end, premium)
        self.sold[agent, start.year] += 1
        self.underwrite(number, line, start, end, risk)
        for due in (start + timedelta(days) for days in range(0, (end - start).days - 30, 183)):
            paid = self.bill(number, due, premium / 2, risk)
            self.collected_cents[agent, due.year] += round(100 * paid)
        if line.name == "Auto":
            return Policy(number, line, state, start, end, self.vehicles(number), None)
        return Policy(number, line, state, start, end, {}, self.building(number, line, start, end))

    def underwrite(self, policy: int, line: Line, start: date, end: date, risk: float) -> None:
        score = min(99, round(self.around(40 * risk)))
        self.add("risk_assessments", policy, start, score, "Surcharged" if score > 65 else "Standard")
        for name in line.coverages[:self.rng.randint(2, 3)]:
            self.add("policy_coverages", policy, COVERAGES.index(name) + 1,
                     round(line.typical_claim * self.rng.choice([30, 50, 80]), -3), self.rng.choice([250, 500, 1000]))
        if self.chance(0.3):
            kind = self.pick({"Limit raised": 3, "Named insured added": 2, "Valuables added": 1})
            self.add("policy_endorsements", policy, kind, self.day(start, end), self.around(line.premium / 20))

    def bill(self, policy: int, due: date, amount: float, risk: float) -> float:
        if self.chance(0.015 * risk):
            self.add("premium_payments", policy, due, None, amount, 0, "Missed")
            return 0
        late = self.chance(0.06 * risk)
        paid = due + timedelta(self.rng.randint(1, 30) if late else -self.rng.randint(0, 10))
        self.add("premium_payments", policy, due, paid, amount, amount, "Late" if late else "On time")
        return amount

    def vehicles(self, policy: int) -> dict[int, float]:
        worth = {}
        for make in self.rng.choices(list(MAKES), k=self.rng.choice([1, 1, 2])):
            value = round(self.around(MAKES[make]), -2)
            style = self.pick({"Sedan": 4, "SUV": 5, "Hatchback": 1})
            number = self.add("insured_vehicles", policy, REDACTED, make, style, self.rng.randint(2013, 2022), value)
            worth[number] = value / 28000
        return worth

    def building(self, policy: int, line: Line, start: date, end: date) -> int:
        number = self.add("insured_properties", policy, REDACTED, self.pick({"Frame": 5, "Masonry": 4, "Steel": 1}),
                          self.rng.randint(1930, 2021), round(self.around(130 * line.premium), -3))
        if self.chance(0.6):
            hazards = self.rng.choices(range(5), [8, 5, 3, 2, 1])[0]
            self.add("inspection_reports", number, self.day(start, end),
                     ["Good", "Good", "Fair", "Fair", "Poor"][hazards], hazards)
        return number

    def claim(self, policy: Policy) -> None:
        loss = self.rng.choice(policy.line.losses)
        vehicle = self.rng.choice(list(policy.vehicles)) if policy.vehicles else None
        amount = self.around(policy.line.typical_claim, 0.7) * (policy.vehicles[vehicle] if vehicle else 1)
        happened = self.day(policy.start, policy.end)
        filed = min(LAST_DAY, happened + timedelta(self.rng.randint(0, 12)))
        adjuster = self.rng.randint(1, ADJUSTERS)
        flagged = self.chance(policy.line.fraud_chance)
        # Each adjuster has a pace, and a few claims drag on in court.
        pace = (0.75 + 0.1 * (adjuster % 6)) * (8 if self.chance(0.05) else 1)
        decided = filed + timedelta(3 + round(self.around(LOSSES[loss][1] * pace, 0.4)))
        closed = decided + timedelta(self.rng.randint(1, 14))
        status = "Open" if closed > LAST_DAY else self.pick(
            {"Settled": 20, "Denied": 16 if flagged else 2, "Withdrawn": 1})
        level = self.pick({"Low": 1, "Medium": 3, "High": 6} if flagged else {"Low": 6, "Medium": 3, "High": 1})
        number = self.add("claims", f"CL-{self.rows['claims'] + 50001}", policy.number, vehicle, policy.property,
                          list(LOSSES).index(loss) + 1, adjuster, happened,
                          self.pick(STATES) if vehicle and self.chance(0.1) else policy.state, filed,
                          decided if status == "Settled" else None, None if status == "Open" else closed,
                          status, level, amount)
        claim = Claim(number, filed, min(closed, LAST_DAY), status, amount)
        self.paperwork(claim, loss, vehicle is not None)
        paid = self.reserve_and_pay(claim)
        if flagged:
            self.investigate(claim, paid)
        self.appeal(claim)

    def paperwork(self, claim: Claim, loss: str, of_vehicle: bool) -> None:
        self.add("claimants", claim.number, REDACTED, "Policyholder")
        for kind in self.rng.sample(["Photos", "Invoice", "Police report", "Statement"], self.rng.randint(1, 2)):
            self.add("claim_documents", claim.number, kind, self.day(claim.filed, claim.last_day))
        if self.chance(0.7):
            self.add("claim_assessments", claim.number, self.day(claim.filed, claim.last_day),
                     self.pick({"Desk review": 3, "Site visit": 2}), claim.amount * self.rng.uniform(0.7, 1))
        if loss == "Bodily Injury":
            self.add("claimants", claim.number, REDACTED, "Third party")
        elif loss != "Theft":
            for _ in range(self.rng.randint(0, 2)):
                # Body shops have the even ids; in both trades the first few get most of the work.
                vendor = 1 + of_vehicle + 2 * int(VENDORS / 2 * self.rng.triangular(0, 1, 0))
                self.add("repair_estimates", claim.number, vendor, self.day(claim.filed, claim.last_day),
                         self.around(claim.amount * 0.9))

    def reserve_and_pay(self, claim: Claim) -> float:
        revisions = {self.day(claim.filed, claim.last_day) for _ in range(self.rng.randint(0, 2))}
        for day in sorted({claim.filed, *revisions}):
            self.add("reserve_estimates", claim.number, day, round(self.around(claim.amount * 1.1, 0.15), -1))
        instalments = {"Settled": self.rng.choice([1, 1, 2, 3]), "Open": self.rng.randint(0, 1)}.get(claim.status, 0)
        total = claim.amount * (self.rng.uniform(0.65, 1) if claim.status == "Settled" else 0.3)
        for _ in range(instalments):
            self.add("claim_payments", claim.number, self.day(claim.filed, claim.last_day),
                     self.pick({"Bank transfer": 3, "Check": 1}), total / instalments)
        return total if instalments else 0

    def investigate(self, claim: Claim, paid: float) -> None:
        flagged = self.day(claim.filed, claim.last_day)
        for indicator in self.rng.sample(FRAUD_INDICATORS, self.rng.choice([1, 1, 2])):
            self.add("fraud_flags", claim.number, flagged, indicator, self.rng.uniform(0.5, 0.99))
        if self.chance(0.75):
            outcome = "Pending" if claim.status == "Open" else self.pick(
                {"Confirmed fraud": 9 if claim.status == "Denied" else 3, "Cleared": 3, "Inconclusive": 2})
            self.add("fraud_investigations", claim.number, self.rng.randint(1, INVESTIGATORS), flagged, outcome,
                     paid * self.rng.uniform(0.4, 1) if outcome == "Confirmed fraud" else 0)

    def appeal(self, claim: Claim) -> None:
        """A claim whose denial was overturned ends as settled."""
        if self.chance({"Denied": 0.45, "Settled": 0.05}.get(claim.status, 0)):
            outcome = "Upheld" if claim.status == "Denied" else self.pick({"Overturned": 3, "Upheld": 1})
            self.add("claim_appeals", claim.number, self.day(claim.filed, claim.last_day),
                     self.pick({"Valuation": 3, "Policy wording": 2, "New evidence": 2}), outcome)

    def yearly_records(self, year: int) -> None:
        for agent in range(1, AGENTS + 1):
            self.add("agent_performance", agent, date(year, 1, 1),
                     3 * self.sold[agent, year] + self.rng.randint(2, 12),
                     self.collected_cents[agent, year] / 100 * COMMISSION_RATE, round(self.rng.uniform(3.2, 5), 1))
        for state in STATES:
            for kind, due in (("Annual statement", date(year + 1, 3, 1)), ("Rate filing", date(year, 6, 30)),
                              ("Market conduct report", date(year, 9, 30))):
                sent = due <= LAST_DAY and not self.chance(0.25 if year >= LAST_DAY.year - 1 else 0.02)
                self.add("regulatory_filings", f"RF-{self.rows['regulatory_filings'] + 701}", kind, state, due,
                         due + timedelta(self.rng.randint(-25, 6)) if sent else None)
        for month in range(1, 13):
            for department in self.rng.sample(["Claims", "Underwriting", "Sales", "Finance"], self.rng.randint(2, 4)):
                passed = self.chance(0.72 + 0.04 * (year - FIRST_DAY.year))
                self.add("compliance_audits", date(year, month, self.rng.randint(1, 28)), department,
                         "Pass" if passed else "Fail", self.rng.randint(0, 2) if passed else self.rng.randint(3, 9))


def main() -> None:
    path = FOLDER / "insurance.sqlite"
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA page_size = 1024; PRAGMA foreign_keys = ON;")
        database.executescript((FOLDER / "schema.sql").read_text("utf-8"))
        insurer = Insurer(database)
        insurer.staff()
        for _ in range(CUSTOMERS):
            insurer.customer()
        for year in YEARS:
            insurer.yearly_records(year)
        database.commit()


if __name__ == "__main__":
    main()
