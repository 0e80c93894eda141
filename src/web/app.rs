//! What every handler can reach.

use std::sync::Arc;

use super::site::Site;
use crate::service::Service;

#[derive(Clone)]
pub struct App {
    pub service: Service,
    pub site: Arc<Site>,
}
