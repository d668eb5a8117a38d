"""Opening and migrating the database, and the queries that keep it consistent."""
