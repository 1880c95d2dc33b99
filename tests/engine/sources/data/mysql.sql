CREATE TABLE orders (id int PRIMARY KEY, status text NOT NULL, total decimal(12, 2) COMMENT 'With tax', `update` text, nextval int) COMMENT 'What was bought';
INSERT INTO orders VALUES (1, 'paid', 10.50, 'drop table', 1), (2, 'open', 4.25, NULL, 2), (3, 'paid', NULL, NULL, 3);
CREATE TABLE LineItems (order_id int NOT NULL, Place int, sku varchar(9) UNIQUE, PRIMARY KEY (order_id, Place), FOREIGN KEY (order_id) REFERENCES orders (id));
CREATE TABLE secrets (pin int);
CREATE VIEW paid AS SELECT * FROM orders WHERE status = 'paid';
CREATE DATABASE archive;
CREATE TABLE archive.orders (id int);
CREATE TABLE archive.refunds (order_id int, FOREIGN KEY (order_id) REFERENCES shop.orders (id));
CREATE TABLE events (day date, flags bit(9), padded decimal(6, 2) ZEROFILL, id binary(16));
SET sql_mode = '';
INSERT INTO events VALUES ('0000-00-00', b'100000001', 1.5, unhex('00ff00ff00ff00ff00ff00ff00ff00ff'));
CREATE TABLE numbers AS WITH RECURSIVE part (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM part WHERE n < 199)
SELECT 200 * a.n + b.n + 1 AS n FROM part a, part b WHERE a.n < 100 ORDER BY 1;
/*M! CREATE SEQUENCE tickets */;
DELIMITER //
CREATE FUNCTION wipe() RETURNS int BEGIN DELETE FROM secrets; RETURN 1; END //
DELIMITER ;
CREATE FUNCTION doubled(x int) RETURNS int DETERMINISTIC RETURN 2 * x;
INSERT INTO secrets VALUES (1234);
