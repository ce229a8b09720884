"""PostGIS tables as layers. The driver, psycopg, is imported only when a database is named."""
