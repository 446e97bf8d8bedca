//! The functions that the scripts in `web/app/` offer. They lie beside the program on the site.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./browser.js")]
extern "C" {
    #[wasm_bindgen(js_name = parameterNames)]
    pub(super) fn parameter_names() -> Vec<String>;
    #[wasm_bindgen(js_name = parameterValues)]
    pub(super) fn parameter_values() -> Vec<String>;
    #[wasm_bindgen(js_name = locales)]
    pub(crate) fn system_locales() -> Vec<String>;
    /// The page's own address, without its query. Empty if it has none that a link could lead to.
    pub(crate) fn site() -> Option<String>;
    #[wasm_bindgen(js_name = matchesMedia)]
    pub(super) fn matches_media(query: &str) -> bool;
    #[wasm_bindgen(js_name = onMedia)]
    pub(super) fn on_media(query: &str, listener: JsValue);
    #[wasm_bindgen(js_name = onVisibility)]
    pub(super) fn on_visibility(listener: JsValue);
    #[wasm_bindgen(js_name = canVibrate)]
    pub(crate) fn can_vibrate() -> bool;
    pub(crate) fn vibrate(milliseconds: u32);
}

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// Takes the loading page away, once there is a frame to see behind it.
    pub(crate) fn ready();
    /// The name of the level that was pressed while the game loaded. It is given only once.
    #[wasm_bindgen(js_name = takeChosenLevel)]
    pub(crate) fn take_chosen_level() -> Option<String>;
    /// Matches the page around the canvas to the game's theme.
    #[wasm_bindgen(js_name = stylePage)]
    pub(crate) fn style_page(red: u8, green: u8, blue: u8);
    /// Has a screen reader say `text`.
    pub(crate) fn announce(text: &str);
    /// Shows the game's state to a test that drives the window.
    pub(crate) fn trace(json: &str);
}

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    pub(super) fn copy(text: &str);
    #[wasm_bindgen(js_name = onPaste)]
    pub(super) fn on_paste(listener: JsValue);
    #[wasm_bindgen(js_name = askForPaste)]
    pub(super) fn ask_for_paste(title: &str, ok: &str, cancel: &str);
}

#[wasm_bindgen(raw_module = "./share.js")]
extern "C" {
    /// Whether the device has a share sheet.
    #[wasm_bindgen(js_name = canShare)]
    pub(crate) fn can_share() -> bool;
    pub(crate) fn share(text: &str);
}

#[wasm_bindgen(raw_module = "./keyboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = isApple)]
    pub(crate) fn is_apple() -> bool;
    #[wasm_bindgen(js_name = onText)]
    pub(super) fn on_text(listener: JsValue);
    #[wasm_bindgen(js_name = askForText)]
    pub(super) fn ask_for_text(title: &str, ok: &str, cancel: &str, mode: &str, current: &str);
}

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = canFillScreen)]
    pub(crate) fn can_fill_screen() -> bool;
    #[wasm_bindgen(js_name = fillScreen)]
    pub(crate) fn fill_screen(is_wanted: bool);
    #[wasm_bindgen(js_name = onFullScreen)]
    pub(super) fn on_full_screen(listener: JsValue);
}

#[wasm_bindgen(raw_module = "./fetched.js")]
extern "C" {
    #[wasm_bindgen(js_name = onTheme)]
    pub(super) fn on_theme(listener: JsValue);
    #[wasm_bindgen(js_name = fetchTheme)]
    pub(crate) fn fetch_theme(name: &str);
    #[wasm_bindgen(js_name = onAsset)]
    pub(super) fn on_asset(listener: JsValue);
    #[wasm_bindgen(js_name = fetchAsset)]
    pub(crate) fn fetch_asset(path: &str);
}

#[wasm_bindgen(raw_module = "./words.js")]
extern "C" {
    /// Matches the page to the game's language. `is_saved` says whether the next loading page is to
    /// speak it too, unless that is to stay as it is.
    #[wasm_bindgen(js_name = wordPage)]
    pub(crate) fn word_page(json: &str, is_saved: Option<bool>);
}

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    #[wasm_bindgen(js_name = onBack)]
    pub(super) fn on_back(listener: JsValue);
    /// Keeps the browser's Back within the game for this many presses.
    #[wasm_bindgen(js_name = catchBack)]
    pub(crate) fn catch_back(presses: u8);
}

#[wasm_bindgen(raw_module = "./reload.js")]
extern "C" {
    /// Takes these parameters out of the page's address, and leaves `note` for a reload to find.
    #[wasm_bindgen(js_name = prepareForReload)]
    pub(crate) fn prepare_for_reload(parameters: Vec<String>, note: &str);
    /// What `prepare_for_reload` left, if this page is a reload.
    #[wasm_bindgen(js_name = noteFromBeforeReload)]
    pub(crate) fn note_from_before_reload() -> String;
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = onOpen)]
    pub(super) fn on_open(
        max_bytes: u32,
        max_entries: u32,
        head_bytes: u32,
        is_export: JsValue,
        listener: JsValue,
    );
    #[wasm_bindgen(js_name = tellReplaysBy)]
    pub(super) fn tell_replays_by(is_replay: JsValue, most_files: u32, most_bytes: u32);
    #[wasm_bindgen(js_name = pickFile)]
    pub(super) fn pick_file();
    #[wasm_bindgen(js_name = saveFile)]
    pub(super) fn save_file(name: &str, blobs: Vec<JsValue>);
    #[wasm_bindgen(js_name = blobOf)]
    pub(super) fn blob_of(bytes: &[u8]) -> JsValue;
}

#[wasm_bindgen(raw_module = "./lasting.js")]
extern "C" {
    /// The id of the message that says why this browser may forget what is stored, if it may. It
    /// is given only once.
    #[wasm_bindgen(js_name = takeStorageWarning)]
    pub(crate) fn take_storage_warning() -> Option<String>;
}

#[wasm_bindgen]
extern "C" {
    /// What `onOpen`, `onTheme` and `onAsset` report. Its outcome says which of the last three fields it has.
    pub(super) type Opened;
    #[wasm_bindgen(method, getter)]
    pub(super) fn name(this: &Opened) -> String;
    #[wasm_bindgen(method, getter)]
    pub(super) fn outcome(this: &Opened) -> String;
    #[wasm_bindgen(method, getter)]
    pub(super) fn bytes(this: &Opened) -> Vec<u8>;
    /// The file's bytes, left in the page's memory.
    #[wasm_bindgen(method, getter, js_name = bytes)]
    pub(super) fn array(this: &Opened) -> js_sys::Uint8Array;
    #[wasm_bindgen(method, getter)]
    pub(super) fn files(this: &Opened) -> Vec<Opened>;
    #[wasm_bindgen(method, getter)]
    pub(super) fn cause(this: &Opened) -> String;
}
