//! The addresses that a lock may hold. Only the scheme matters here; the browser parses the rest.

use crate::error::{Error, Fault, Result};

/// Accepts http, https and relative links.
pub(super) fn check_link(link: &str) -> Result<()> {
    if is_web_link(link) { Ok(()) } else { Err(Error::field("next", Fault::BadLink { text: link.into() })) }
}

/// Accepts those, and an image in the address itself.
pub(crate) fn check_picture(field: &'static str, address: &str) -> Result<()> {
    let is_image = address.get(..11).is_some_and(|start| start.eq_ignore_ascii_case("data:image/"));
    if is_image || is_web_link(address) {
        Ok(())
    } else {
        Err(Error::field(field, Fault::BadPicture { text: address.into() }))
    }
}

fn is_web_link(link: &str) -> bool {
    // Browsers drop control characters and leading spaces before they look for a scheme, so those could hide one.
    let hides_scheme = link.chars().any(char::is_control) || link.starts_with(' ');
    let scheme = link.find([':', '/', '?', '#']).filter(|&end| link[end..].starts_with(':')).map(|end| &link[..end]);
    !hides_scheme && scheme.is_none_or(is_web_scheme)
}

/// Accepts nothing, or a scheme and host with no path.
pub(super) fn check_origin(origin: &str) -> Result<()> {
    let is_origin = origin.find(':').is_some_and(|end| {
        let host = origin[end..].strip_prefix("://").unwrap_or_default();
        let host = host.strip_suffix('/').unwrap_or(host);
        let is_host_char =
            |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '_' | ':' | '[' | ']');
        is_web_scheme(&origin[..end]) && !host.is_empty() && host.chars().all(is_host_char)
    });
    if origin.is_empty() || is_origin {
        return Ok(());
    }
    Err(Error::field("origin", Fault::BadOrigin { text: origin.into() }))
}

fn is_web_scheme(scheme: &str) -> bool {
    scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https")
}
