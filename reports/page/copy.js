// A button beside each command copies it.
for (const command of document.querySelectorAll("[data-command]")) {
  const button = document.createElement("button");
  button.textContent = "Copy";
  button.addEventListener("click", () => {
    getSelection().selectAllChildren(command);
    // A CI server's plain http has no navigator.clipboard.
    button.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
  command.after(button);
}
