export const K = (name: string, value: number): number => Number(process.env[`K_${name}`] ?? value);
