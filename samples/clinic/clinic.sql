-- A made-up group of clinics, for MySQL 8 or MariaDB 10.4 and later. Load it into an empty database.
-- The rows are worked out from checksums, so every load gives the same ones.

CREATE TABLE fac (
    fac_id BINARY(16) PRIMARY KEY,
    fac_name VARCHAR(40) NOT NULL,
    city VARCHAR(40) NOT NULL
) COMMENT 'Facilities: the clinics themselves';

CREATE TABLE svc (
    svc_id BINARY(16) PRIMARY KEY,
    fac_id BINARY(16) NOT NULL,
    specialty VARCHAR(40) NOT NULL,
    FOREIGN KEY (fac_id) REFERENCES fac (fac_id)
) COMMENT 'Service lines: the departments of a facility';

CREATE TABLE prv (
    prv_id BINARY(16) PRIMARY KEY,
    svc_id BINARY(16) NOT NULL,
    prv_name VARCHAR(60) NOT NULL,
    FOREIGN KEY (svc_id) REFERENCES svc (svc_id)
) COMMENT 'Providers: the doctors';

CREATE TABLE pt (
    pt_id BINARY(16) PRIMARY KEY,
    first_name VARCHAR(30) NOT NULL,
    last_name VARCHAR(30) NOT NULL,
    dob DATE NOT NULL COMMENT 'Date of birth',
    pt_stat CHAR(3) NOT NULL COMMENT 'ACT active, INA inactive, XFR transferred',
    payer VARCHAR(20) COMMENT 'Missing where the patient pays'
) COMMENT 'Patients';

CREATE TABLE enc (
    enc_id BINARY(16) PRIMARY KEY,
    pt_id BINARY(16) NOT NULL,
    prv_id BINARY(16) NOT NULL,
    enc_date DATETIME NOT NULL,
    enc_stat CHAR(3) NOT NULL COMMENT 'CMP completed, CXL cancelled, NOS no-show',
    wait_minutes INT,
    charge DECIMAL(8, 2) NOT NULL,
    FOREIGN KEY (pt_id) REFERENCES pt (pt_id),
    FOREIGN KEY (prv_id) REFERENCES prv (prv_id)
) COMMENT 'Encounters: appointments, whether kept or not';

CREATE TABLE rx (
    rx_id BINARY(16) PRIMARY KEY,
    enc_id BINARY(16) NOT NULL,
    drug VARCHAR(40) NOT NULL,
    days_supply INT NOT NULL,
    FOREIGN KEY (enc_id) REFERENCES enc (enc_id)
) COMMENT 'Prescriptions';

CREATE FUNCTION id_of(seed text) RETURNS binary(16) DETERMINISTIC RETURN unhex(left(sha2(seed, 256), 32));

CREATE TEMPORARY TABLE counter AS
WITH RECURSIVE fifty (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM fifty WHERE n < 49)
SELECT a.n * 50 + b.n AS n FROM fifty a CROSS JOIN fifty b;

INSERT INTO fac
SELECT id_of(concat('fac', n)), elt(n + 1, 'Harbour Clinic', 'Hillside Clinic', 'Old Town Clinic'),
       elt(n + 1, 'Portland', 'Salem', 'Eugene')
FROM counter WHERE n < 3;

INSERT INTO svc
SELECT id_of(concat('svc', n)), id_of(concat('fac', n % 3)),
       elt(n DIV 3 + 1, 'Family Medicine', 'Cardiology', 'Dermatology')
FROM counter WHERE n < 8;

INSERT INTO prv
SELECT id_of(concat('prv', n)), id_of(concat('svc', n % 8)),
       concat('Dr ', elt(n + 1, 'Abara', 'Brandt', 'Castillo', 'Dimitrov', 'Eklund', 'Farouk', 'Gallo', 'Hoang',
                         'Iyer', 'Jansen', 'Kowalski', 'Lemaire'))
FROM counter WHERE n < 12;

INSERT INTO pt
SELECT id_of(concat('pt', n)),
       elt(n % 20 + 1, 'Ada', 'Ben', 'Cleo', 'Dev', 'Elsa', 'Femi', 'Gus', 'Hana', 'Ivan', 'Jo', 'Kai', 'Lena',
           'Milo', 'Nia', 'Omar', 'Pia', 'Ravi', 'Sara', 'Theo', 'Uma'),
       elt(n DIV 20 + 1, 'Alvarez', 'Berg', 'Chen', 'Diallo', 'Evans', 'Fischer', 'Garcia', 'Haddad', 'Ito',
           'Jovanovic', 'Khan', 'Larsen', 'Moreau', 'Novak', 'Okafor'),
       DATE '1940-01-01' + INTERVAL crc32(id_of(concat('dob', n))) % 28000 DAY,
       elt(greatest(1, CAST(crc32(id_of(concat('stat', n))) % 10 AS SIGNED) - 6), 'ACT', 'INA', 'XFR'),
       elt(crc32(id_of(concat('payer', n))) % 4, 'Medicare', 'Medicaid', 'Commercial')
FROM counter WHERE n < 300;

INSERT INTO enc
SELECT id_of(concat('enc', n)), id_of(concat('pt', crc32(id_of(concat('who', n))) % 300)),
       id_of(concat('prv', crc32(id_of(concat('by', n))) % 12)),
       TIMESTAMP '2023-01-01 08:00:00' + INTERVAL floor(731 * pow(n / 2500, 0.9)) DAY
           + INTERVAL 15 * (crc32(id_of(concat('slot', n))) % 36) MINUTE,
       stat, if(stat = 'CMP', crc32(id_of(concat('wait', n))) % 45, NULL),
       if(stat = 'CMP', 60 + crc32(id_of(concat('fee', n))) % 24000 / 100, 0)
FROM (SELECT n, elt(greatest(1, CAST(crc32(id_of(concat('kept', n))) % 12 AS SIGNED) - 8), 'CMP', 'CXL', 'NOS') AS stat
      FROM counter) AS booked;

INSERT INTO rx
SELECT id_of(concat('rx', hex(enc_id))), enc_id,
       elt(crc32(enc_id) DIV 5 % 6 + 1, 'Amoxicillin', 'Atorvastatin', 'Lisinopril', 'Metformin', 'Omeprazole',
           'Sertraline'),
       elt(crc32(enc_id) DIV 30 % 3 + 1, 7, 30, 90)
FROM enc WHERE enc_stat = 'CMP' AND crc32(enc_id) % 5 < 3;

DROP FUNCTION id_of;
