-- An invented property and casualty insurer. make_insurance.py fills these tables.

-- Staff and partners

CREATE TABLE agents (
    agent_id INTEGER PRIMARY KEY,
    agent_name TEXT NOT NULL,
    channel TEXT NOT NULL,
    appointed_date DATE NOT NULL
);
CREATE TABLE underwriters (
    underwriter_id INTEGER PRIMARY KEY,
    underwriter_name TEXT NOT NULL,
    authority_limit REAL NOT NULL
);
CREATE TABLE adjusters (
    adjuster_id INTEGER PRIMARY KEY,
    adjuster_name TEXT NOT NULL,
    grade TEXT NOT NULL,
    hire_date DATE NOT NULL
);
CREATE TABLE investigators (
    investigator_id INTEGER PRIMARY KEY,
    investigator_name TEXT NOT NULL,
    specialty TEXT NOT NULL
);
CREATE TABLE repair_vendors (
    vendor_id INTEGER PRIMARY KEY,
    vendor_name TEXT NOT NULL,
    trade TEXT NOT NULL,
    state TEXT NOT NULL
);
CREATE TABLE agent_performance (
    performance_id INTEGER PRIMARY KEY,
    agent_id INTEGER NOT NULL REFERENCES agents,
    period_start DATE NOT NULL,
    quotes_issued INTEGER NOT NULL,
    commission_earned REAL NOT NULL,
    satisfaction_score REAL NOT NULL
);

-- Customers and their policies

CREATE TABLE customers (
    customer_id INTEGER PRIMARY KEY,
    customer_name TEXT NOT NULL,
    email TEXT,
    phone TEXT,
    birth_year INTEGER NOT NULL,
    state TEXT NOT NULL,
    joined_date DATE NOT NULL
);
CREATE TABLE customer_risk_profiles (
    profile_id INTEGER PRIMARY KEY,
    customer_id INTEGER NOT NULL UNIQUE REFERENCES customers,
    risk_tier TEXT NOT NULL,
    credit_score INTEGER NOT NULL,
    reviewed_date DATE NOT NULL
);
CREATE TABLE policies (
    policy_id INTEGER PRIMARY KEY,
    policy_number TEXT NOT NULL,
    customer_id INTEGER NOT NULL REFERENCES customers,
    agent_id INTEGER NOT NULL REFERENCES agents,
    underwriter_id INTEGER NOT NULL REFERENCES underwriters,
    policy_type TEXT NOT NULL,
    status TEXT NOT NULL,
    start_date DATE NOT NULL,
    end_date DATE,
    annual_premium REAL NOT NULL
);
CREATE TABLE coverage_types (
    coverage_type_id INTEGER PRIMARY KEY,
    coverage_name TEXT NOT NULL
);
CREATE TABLE policy_coverages (
    policy_coverage_id INTEGER PRIMARY KEY,
    policy_id INTEGER NOT NULL REFERENCES policies,
    coverage_type_id INTEGER NOT NULL REFERENCES coverage_types,
    coverage_limit REAL NOT NULL,
    deductible REAL NOT NULL
);
CREATE TABLE policy_endorsements (
    endorsement_id INTEGER PRIMARY KEY,
    policy_id INTEGER NOT NULL REFERENCES policies,
    endorsement_type TEXT NOT NULL,
    effective_date DATE NOT NULL,
    premium_change REAL NOT NULL
);
CREATE TABLE premium_payments (
    premium_payment_id INTEGER PRIMARY KEY,
    policy_id INTEGER NOT NULL REFERENCES policies,
    due_date DATE NOT NULL,
    paid_date DATE,
    amount_due REAL NOT NULL,
    amount_paid REAL NOT NULL,
    status TEXT NOT NULL
);
CREATE TABLE insured_properties (
    property_id INTEGER PRIMARY KEY,
    policy_id INTEGER NOT NULL REFERENCES policies,
    address TEXT,
    construction TEXT NOT NULL,
    year_built INTEGER NOT NULL,
    insured_value REAL NOT NULL
);
CREATE TABLE insured_vehicles (
    vehicle_id INTEGER PRIMARY KEY,
    policy_id INTEGER NOT NULL REFERENCES policies,
    vin TEXT,
    make TEXT NOT NULL,
    body_style TEXT NOT NULL,
    model_year INTEGER NOT NULL,
    market_value REAL NOT NULL
);
CREATE TABLE risk_assessments (
    risk_assessment_id INTEGER PRIMARY KEY,
    policy_id INTEGER NOT NULL REFERENCES policies,
    assessed_date DATE NOT NULL,
    risk_score INTEGER NOT NULL,
    decision TEXT NOT NULL
);
CREATE TABLE inspection_reports (
    inspection_id INTEGER PRIMARY KEY,
    property_id INTEGER NOT NULL REFERENCES insured_properties,
    inspection_date DATE NOT NULL,
    condition TEXT NOT NULL,
    hazards_found INTEGER NOT NULL
);

-- Claims

CREATE TABLE loss_types (
    loss_type_id INTEGER PRIMARY KEY,
    loss_type_name TEXT NOT NULL,
    peril_group TEXT NOT NULL
);
CREATE TABLE claims (
    claim_id INTEGER PRIMARY KEY,
    claim_number TEXT NOT NULL,
    policy_id INTEGER NOT NULL REFERENCES policies,
    vehicle_id INTEGER REFERENCES insured_vehicles,
    property_id INTEGER REFERENCES insured_properties,
    loss_type_id INTEGER NOT NULL REFERENCES loss_types,
    adjuster_id INTEGER NOT NULL REFERENCES adjusters,
    loss_date DATE NOT NULL,
    loss_state TEXT NOT NULL,
    filed_date DATE NOT NULL,
    settlement_date DATE,
    closed_date DATE,
    status TEXT NOT NULL,
    risk_level TEXT NOT NULL,
    claimed_amount REAL NOT NULL
);
CREATE TABLE claimants (
    claimant_id INTEGER PRIMARY KEY,
    claim_id INTEGER NOT NULL REFERENCES claims,
    claimant_name TEXT,
    role TEXT NOT NULL
);
CREATE TABLE claim_documents (
    document_id INTEGER PRIMARY KEY,
    claim_id INTEGER NOT NULL REFERENCES claims,
    document_type TEXT NOT NULL,
    received_date DATE NOT NULL
);
CREATE TABLE claim_assessments (
    claim_assessment_id INTEGER PRIMARY KEY,
    claim_id INTEGER NOT NULL REFERENCES claims,
    assessed_date DATE NOT NULL,
    method TEXT NOT NULL,
    assessed_amount REAL NOT NULL
);
CREATE TABLE reserve_estimates (
    reserve_id INTEGER PRIMARY KEY,
    claim_id INTEGER NOT NULL REFERENCES claims,
    estimate_date DATE NOT NULL,
    reserve_amount REAL NOT NULL
);
CREATE TABLE claim_payments (
    claim_payment_id INTEGER PRIMARY KEY,
    claim_id INTEGER NOT NULL REFERENCES claims,
    payment_date DATE NOT NULL,
    payment_method TEXT NOT NULL,
    amount REAL NOT NULL
);
CREATE TABLE repair_estimates (
    estimate_id INTEGER PRIMARY KEY,
    claim_id INTEGER NOT NULL REFERENCES claims,
    vendor_id INTEGER NOT NULL REFERENCES repair_vendors,
    estimate_date DATE NOT NULL,
    estimate_amount REAL NOT NULL
);
CREATE TABLE claim_appeals (
    appeal_id INTEGER PRIMARY KEY,
    claim_id INTEGER NOT NULL REFERENCES claims,
    appeal_date DATE NOT NULL,
    grounds TEXT NOT NULL,
    outcome TEXT NOT NULL
);

-- Fraud and compliance

CREATE TABLE fraud_flags (
    flag_id INTEGER PRIMARY KEY,
    claim_id INTEGER NOT NULL REFERENCES claims,
    flagged_date DATE NOT NULL,
    indicator TEXT NOT NULL,
    fraud_score REAL NOT NULL
);
CREATE TABLE fraud_investigations (
    investigation_id INTEGER PRIMARY KEY,
    claim_id INTEGER NOT NULL REFERENCES claims,
    investigator_id INTEGER NOT NULL REFERENCES investigators,
    opened_date DATE NOT NULL,
    outcome TEXT NOT NULL,
    amount_recovered REAL NOT NULL
);
CREATE TABLE regulatory_filings (
    filing_id INTEGER PRIMARY KEY,
    filing_number TEXT NOT NULL,
    filing_type TEXT NOT NULL,
    state TEXT NOT NULL,
    due_date DATE NOT NULL,
    submitted_date DATE
);
CREATE TABLE compliance_audits (
    audit_id INTEGER PRIMARY KEY,
    audit_date DATE NOT NULL,
    department TEXT NOT NULL,
    result TEXT NOT NULL,
    findings INTEGER NOT NULL
);
