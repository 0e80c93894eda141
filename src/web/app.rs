//! What every handler can reach.

use std::sync::Arc;

use super::{budget::Budget, site::Site};
use crate::service::Service;

#[derive(Clone)]
pub struct App {
    pub service: Service,
    pub site: Arc<Site>,
    pub budget: Arc<Budget>,
}
