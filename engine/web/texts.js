// The page's words. The program gives them all, but for those that are needed when it is not there.

const EARLY = {
  en: {
    failed: "It has stopped. What was saved is safe. Reload the page to go on.",
    unsupported: "This needs WebGL 2 and WebAssembly. Turn on graphics acceleration, or use a newer browser.",
    offline: "A download has failed, and is being tried again. Check the connection.",
    missing: "A file of this site is missing. Reload the page, as the site may have been updated.",
    reload: "Reload",
    close: "Close",
  },
  ja: {
    failed: "動作が止まりました。保存済みのデータは無事です。ページを再読み込みしてください。",
    unsupported: "WebGL 2 と WebAssembly が必要です。グラフィックアクセラレーションを有効にするか、新しいブラウザを使ってください。",
    offline: "ダウンロードに失敗したため、やり直しています。接続を確認してください。",
    missing: "このサイトのファイルが見つかりません。サイトが更新された可能性があるので、再読み込みしてください。",
    reload: "再読み込み",
    close: "閉じる",
  },
};

const texts = {};

export const text = (name) => texts[name] ?? "";

export function setText(name, words) {
  texts[name] = words;
  for (const element of document.querySelectorAll(`[data-text="${name}"]`)) {
    element.textContent = words;
  }
  for (const element of document.querySelectorAll(`[data-label="${name}"]`)) {
    element.title = element.ariaLabel = words;
  }
}

export function setLanguage(tag) {
  document.documentElement.lang = tag;
  for (const [name, words] of Object.entries(EARLY[tag.split("-")[0]] ?? EARLY.en)) {
    setText(name, words);
  }
}

setLanguage(navigator.language ?? "en");
