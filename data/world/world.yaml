name: Kingsgate
start: gatehouse/arch
