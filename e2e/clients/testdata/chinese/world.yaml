name: 萬王之城
start: town/square
language: zh-TW
