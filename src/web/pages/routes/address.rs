//! What a route is, and how one becomes the address of a link, a form or a redirect.

use axum::extract::FromRequestParts;
use axum_extra::routing::TypedPath;
use serde::Serialize;

use crate::web::{app::App, body::BodyLimit, pages::error::PageError};

/// How requests to one route are treated.
#[derive(Clone, Copy)]
pub struct Policy {
    pub body: BodyLimit,
    /// A post is refused unless it comes from a page of the player who is now at the browser.
    pub guards_posts: bool,
    /// So is a link, because it acts for the player or asks them to confirm something.
    pub guards_links: bool,
    /// A post shows that someone is at the board, and so begins a visit.
    pub is_at_board: bool,
}

impl Policy {
    pub const USUAL: Self = Self {
        body: BodyLimit::Ordinary,
        guards_posts: true,
        guards_links: false,
        is_at_board: false,
    };

    pub const fn takes_record(self) -> Self {
        Self { body: BodyLimit::Record, ..self }
    }

    /// For a post that changes who is at the browser, and so must expect to be sent twice.
    pub const fn for_any_player(self) -> Self {
        Self { guards_posts: false, ..self }
    }

    pub const fn personal(self) -> Self {
        Self { guards_links: true, ..self }
    }

    pub const fn at_board(self) -> Self {
        Self { is_at_board: true, ..self }
    }
}

pub trait Route: TypedPath + FromRequestParts<App, Rejection = PageError> + Send + 'static {
    const POLICY: Policy;
}

/// A route with its values, and without the site's prefix.
#[derive(Clone, Debug)]
pub struct Address {
    pub path: String,
    /// Encoded. A form sends these as hidden fields.
    pub query: String,
    pub fragment: Option<&'static str>,
    pub is_personal: bool,
}

impl Address {
    pub fn of<R: Route>(route: &R) -> Self {
        let is_personal = R::POLICY.guards_links;
        Self { path: route.to_string(), query: String::new(), fragment: None, is_personal }
    }
}

pub trait Destination {
    fn address(&self) -> Address;

    /// Adds a struct of plain values to the query, leaving out those that are `None`.
    fn with(&self, values: impl Serialize) -> Address {
        let mut address = self.address();
        let added = serde_urlencoded::to_string(values).expect("a query holds only plain values");
        if !address.query.is_empty() && !added.is_empty() {
            address.query.push('&');
        }
        address.query += &added;
        address
    }

    /// Refused once the browser has another player, though the route is not always.
    fn of_this_player(&self) -> Address {
        Address { is_personal: true, ..self.address() }
    }

    fn at_anchor(&self, id: &'static str) -> Address {
        Address { fragment: Some(id), ..self.address() }
    }
}

impl Destination for Address {
    fn address(&self) -> Address {
        self.clone()
    }
}

impl<T: Destination> Destination for &T {
    fn address(&self) -> Address {
        (**self).address()
    }
}

/// Declares each route as a type, with its path and the ways in which its policy is unusual.
macro_rules! routes {
    ($($name:ident $(($value:ty))? = $path:tt $(, $policy:ident)*;)+) => {$(
        #[derive(axum_extra::routing::TypedPath, serde::Deserialize)]
        #[typed_path($path, rejection($crate::web::pages::error::PageError))]
        pub struct $name $((pub $value))?;

        const _: () = {
            use $crate::web::pages::routes::address::{Address, Destination, Policy, Route};

            impl Route for $name {
                const POLICY: Policy = Policy::USUAL$(.$policy())*;
            }

            impl Destination for $name {
                fn address(&self) -> Address {
                    Address::of(self)
                }
            }
        };
    )+};
}
pub(super) use routes;
