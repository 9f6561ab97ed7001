//! What admins, reports and blocks need of the rooms.

use std::collections::HashMap;

use asobiba_api::User;
use asobiba_store::Change;
use tokio::sync::oneshot;

use super::{Lobby, relay::Request, room::Command};
use crate::http::{ApiError, ApiResult};

impl Lobby {
    /// Applies an admin's action to this node's rooms and queues.
    pub(crate) async fn apply(&self, change: Change) {
        match change {
            Change::RoomClosed(code) => self.tell(&code, Command::Close).await,
            Change::Banned(user) => {
                self.matchmaker.expel(user);
                self.tell_all(|| Command::Expel { user }).await;
            }
            Change::Renamed(user) => {
                self.matchmaker.rename(&user);
                self.tell_all(|| Command::Rename(user.clone().into())).await;
            }
        }
    }

    /// Returns the room of each user who is connected to a seat on this node.
    pub(crate) fn seated_users(&self) -> HashMap<i64, String> {
        let mut seated = HashMap::new();
        for listing in self.rooms.listings() {
            for (user, seat) in listing.users.iter().zip(&listing.state.seats) {
                if let Some((user, _)) = user.zip(seat.as_ref().filter(|seat| seat.is_connected)) {
                    seated.insert(user, listing.state.code.clone());
                }
            }
        }
        seated
    }

    /// Returns the person whom a seat shows, under the name that it shows, on whichever node.
    pub(crate) async fn user_in_seat(&self, code: &str, seat: usize) -> ApiResult<User> {
        let code = code.to_uppercase();
        let (request, here) =
            (Request::UserInSeat(code.clone(), seat), self.user_here(&code, seat));
        self.ask_room(&code, request, here).await?.ok_or_else(|| ApiError::not_found("player"))
    }

    pub(super) async fn user_here(&self, code: &str, seat: usize) -> Option<User> {
        let (reply, answer) = oneshot::channel();
        self.rooms.find(code)?.1.send(Command::Identify { seat, reply }).await.ok()?;
        answer.await.ok()?
    }

    /// No index says where a user watches, or where a seat that they left still shows them.
    async fn tell_all(&self, command: impl Fn() -> Command) {
        for listing in self.rooms.listings() {
            self.tell(&listing.state.code, command()).await;
        }
    }
}
