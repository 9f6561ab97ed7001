//! Leases, which say which node owns what. Only PostgreSQL is shared by nodes, and all times are by
//! its clock.

use std::time::Duration;

use crate::{DAY, Result, Store};

/// A node's id, which it picks at random when it starts.
pub type NodeId = i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lease {
    pub node: NodeId,
    pub has_expired: bool,
}

macro_rules! with_clock {
    ($sql:literal) => {
        concat!(
            "WITH clock AS (SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT) AS now) ",
            $sql
        )
    };
}

impl Store {
    /// Makes all of a node's leases expire `term` from now.
    pub async fn renew_leases(&self, node: NodeId, term: Duration) -> Result<()> {
        let renew = sqlx::query(with_clock!(
            "INSERT INTO nodes (id, expires_at) SELECT $1, now + $2 FROM clock
             ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at"
        ));
        renew.bind(node).bind(term.as_millis() as i64).execute(&mut self.writer().await?).await?;
        Ok(())
    }

    pub async fn live_nodes(&self) -> Result<Vec<NodeId>> {
        let list = with_clock!("SELECT id FROM nodes, clock WHERE expires_at > now");
        Ok(sqlx::query_scalar(list).fetch_all(&mut self.reader().await?).await?)
    }

    /// Takes the lease if it is free or has expired, and returns who then holds it.
    pub async fn claim(&self, name: &str, node: NodeId) -> Result<Option<Lease>> {
        let claim = sqlx::query(with_clock!(
            "INSERT INTO leases (name, node_id) VALUES ($1, $2)
             ON CONFLICT (name) DO UPDATE SET node_id = $2 WHERE NOT EXISTS
                 (SELECT 1 FROM nodes, clock WHERE id = leases.node_id AND expires_at > now)"
        ));
        claim.bind(name).bind(node).execute(&mut self.writer().await?).await?;
        self.lease(name).await
    }

    pub async fn lease(&self, name: &str) -> Result<Option<Lease>> {
        let find = sqlx::query_as(with_clock!(
            "SELECT id, expires_at <= now FROM leases JOIN nodes ON id = node_id, clock WHERE name = $1"
        ));
        let row =
            find.bind(name.replace('\0', " ")).fetch_optional(&mut self.reader().await?).await?;
        Ok(row.map(|(node, has_expired)| Lease { node, has_expired }))
    }

    pub async fn release(&self, names: &[String], node: NodeId) -> Result<()> {
        let release = sqlx::query(
            "DELETE FROM leases WHERE node_id = $1 AND name = ANY (string_to_array($2, ' '))",
        );
        release.bind(node).bind(names.join(" ")).execute(&mut self.writer().await?).await?;
        Ok(())
    }

    /// Deletes the nodes that have been dead for a day. Until then, their leases tell a returning
    /// player what became of a room.
    pub async fn forget_long_dead_nodes(&self) -> Result<()> {
        let forget = with_clock!("DELETE FROM nodes USING clock WHERE expires_at < now - $1");
        sqlx::query(forget).bind(DAY).execute(&mut self.writer().await?).await?;
        Ok(())
    }
}
