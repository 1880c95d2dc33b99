-- Shorthand for reference SQL. The planner never sees these.
CREATE VIEW placed AS
SELECT *, date(order_date, 'start of month') AS month, CAST(substr(order_date, 1, 4) AS INTEGER) AS year
FROM orders JOIN customers USING (customer_id) JOIN stores USING (store_id);
CREATE VIEW sold AS
SELECT *, qty * unit_price AS revenue
FROM order_lines JOIN placed USING (order_id) JOIN products USING (product_id);
CREATE VIEW monthly AS SELECT month, sum(revenue) AS revenue FROM sold GROUP BY month;
