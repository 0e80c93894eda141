//! The routes of the pages that teach.

use crate::web::pages::address::routes;

routes! {
    Learn = "/learn";
    Chapter(String) = "/learn/{chapter}";
    TryIt(usize) = "/learn/try/{number}";

}
